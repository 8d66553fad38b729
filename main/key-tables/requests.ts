import * as z from "zod/mini";
import type { KeyRequests, MediaOutcome, ResultOf } from "#app/bridge";
import { loadStrings, type Strings } from "#app/i18n";
import { keyTableOf, type KeyRow } from "#app/toy";
import { copyName, type MediaKind } from "../media/source";
import type { Copy } from "../media/store";
import type { Handlers } from "../page/ipc";
import type { RequestParts } from "../requests";
import { keyRowsSchema } from "../store/settings-schema";
import { askFileToOpen, askFileToSave, type LastFolders } from "./dialogs";

/* The readers and writers are loaded when first used, so that a launch does not wait for them. */

const NOTHING = z.void();

const outcomeOf = (copy: Copy): MediaOutcome => (typeof copy === "string" ? { problem: copy } : copy);

export function keyRequestHandlers({
  session,
  dialogs,
  window,
  media,
  recorder,
}: RequestParts): Handlers<keyof KeyRequests> {
  const strings = (): Promise<Strings> => loadStrings(session.language);
  const lastFolders: LastFolders = {};
  let progress: number | undefined;

  async function openKeyTable(usual: readonly KeyRow[]): Promise<ResultOf<"openKeyTable">> {
    const file = await dialogs.chooseFile(async () =>
      askFileToOpen(window, await strings(), "table", lastFolders),
    );
    if (!file) return null;
    const { importTable } = await import("./import");
    const table = keyTableOf(usual);
    progress = 0;
    try {
      return {
        file,
        ...(await importTable(
          media,
          file,
          () => table,
          (fraction) => (progress = fraction),
        )),
      };
    } finally {
      progress = undefined;
    }
  }

  async function saveKeyTable(rows: readonly KeyRow[]): Promise<ResultOf<"saveKeyTable">> {
    const [{ makePack, needsZip }, { formatKeyTable }, { writeTableFile }] = await Promise.all([
      import("./pack"),
      import("./format"),
      import("./files"),
    ]);
    const isPack = needsZip(rows);
    const file = await dialogs.chooseFile(async () =>
      askFileToSave(window, await strings(), isPack ? "zip" : "tsv"),
    );
    if (!file) return null;
    const content = isPack ? await makePack(rows, (name) => media.read(name)) : formatKeyTable(rows);
    return { file, problems: await writeTableFile(file, content) };
  }

  async function chooseMedia(kind: MediaKind): Promise<ResultOf<"chooseMedia">> {
    const file = await dialogs.chooseFile(async () =>
      askFileToOpen(window, await strings(), kind, lastFolders),
    );
    return file
      ? { file, ...outcomeOf(await (await import("./import")).importFile(media, kind, file)) }
      : null;
  }

  async function takeRecording(): Promise<ResultOf<"takeRecording">> {
    const recording = await recorder.recording;
    if (typeof recording === "string") return { problem: recording };
    const name = copyName("sound", recording);
    media.addConverted(name, recording);
    return { name };
  }

  return {
    openKeyTable: { from: "grownUp", argument: keyRowsSchema, answer: openKeyTable },
    getImportProgress: { from: "anyone", argument: NOTHING, answer: () => progress },
    saveKeyTable: { from: "grownUp", argument: keyRowsSchema, answer: saveKeyTable },
    chooseMedia: { from: "grownUp", argument: z.enum(["picture", "sound"]), answer: chooseMedia },
    paste: { from: "grownUp", argument: NOTHING, answer: () => window.webContents.paste() },
    addPicture: {
      from: "grownUp",
      argument: z.instanceof(Uint8Array),
      answer: async (bytes) =>
        outcomeOf(await (await import("./import")).importBytes(media, "picture", bytes)),
    },
    startRecording: { from: "grownUp", argument: NOTHING, answer: () => recorder.start() },
    stopRecording: { from: "anyone", argument: NOTHING, answer: () => recorder.stop() },
    takeRecording: { from: "anyone", argument: NOTHING, answer: takeRecording },
  };
}
