import type { BrowserWindow } from "electron";
import * as z from "zod/mini";
import type { FamilyRequests } from "#app/bridge";
import { rowsOf } from "#app/family";
import { loadStrings, type Strings } from "#app/i18n";
import { keyTableOf } from "#app/toy";
import type { FileChoice } from "../lock/file-choice";
import type { MediaStore } from "../media/store";
import type { Handlers } from "../page/ipc";
import type { Session } from "../session";
import { childIdSchema, keyRowsSchema } from "../store/settings-schema";
import { askFilesToOpen, askFileToSave, type Wanted } from "./dialogs";
import { draftEditSchema, personIdSchema } from "./draft-schema";
import type { Family } from "./family";

export interface FamilyParts {
  readonly family: Family;
  readonly session: Pick<Session, "language">;
  readonly files: FileChoice;
  readonly window: BrowserWindow;
  readonly media: MediaStore;
}

const NOTHING = z.void();

export function familyRequestHandlers({
  family,
  session,
  files,
  window,
  media,
}: FamilyParts): Handlers<keyof FamilyRequests> {
  const strings = (): Promise<Strings> => loadStrings(session.language);

  /** Empty if the parent cancels the dialog. */
  async function choose(wanted: Wanted): Promise<string[]> {
    family.stopRecording();
    const paths = await askFilesToOpen(files, await strings(), wanted);
    if (paths.length > 0) family.dismissNews();
    return paths;
  }

  async function exportFamily(): Promise<void> {
    // The writers are loaded when first used, so that a launch does not wait for them.
    const [{ makePack, needsZip }, { formatKeyTable }, { writeTableFile }] = await Promise.all([
      import("../key-tables/pack"),
      import("../key-tables/format"),
      import("../key-tables/files"),
    ]);
    await family.finishJobs();
    const rows = rowsOf(family.state.draft);
    const isPack = needsZip(rows, []);
    const file = await askFileToSave(files, await strings(), isPack);
    if (!file) return;
    await family.exportTo(file, async () =>
      writeTableFile(
        file,
        isPack ? await makePack(rows, [], (name) => media.read(name)) : formatKeyTable(rows, []),
      ),
    );
  }

  return {
    // The last edit, or the rest of a drop, may arrive just after the panel has closed. Neither gets past the draft.
    editFamily: {
      from: "anyone",
      argument: z.object({ edit: draftEditSchema, usual: keyRowsSchema }),
      answer: ({ edit, usual }) => family.edit(edit, keyTableOf(usual)),
    },
    addPhoto: {
      from: "anyone",
      argument: z.object({
        bytes: z.optional(z.instanceof(Uint8Array)),
        file: z.string(),
        isPasted: z.boolean(),
        id: z.optional(personIdSchema),
        usual: keyRowsSchema,
      }),
      answer: ({ usual, ...photo }) => family.addPhoto(photo, keyTableOf(usual)),
    },
    choosePhotos: {
      from: "grownUp",
      argument: keyRowsSchema,
      answer: async (usual) => family.addPhotos(await choose("pictures"), keyTableOf(usual)),
    },
    choosePersonMedia: {
      from: "grownUp",
      argument: z.object({ id: personIdSchema, kind: z.enum(["picture", "sound"]) }),
      async answer({ id, kind }) {
        const [file] = await choose(kind);
        return file ? family.giveMedia(id, kind, file) : undefined;
      },
    },
    chooseChildPhoto: {
      from: "grownUp",
      argument: childIdSchema,
      async answer(childId) {
        const [file] = await choose("picture");
        if (file) await family.giveChildPhoto(childId, file);
      },
    },
    importFamily: {
      from: "grownUp",
      argument: keyRowsSchema,
      async answer(usual) {
        const [file] = await choose("table");
        if (file) await family.importFile(file, keyTableOf(usual));
      },
    },
    answerFamilyOffer: {
      from: "grownUp",
      argument: z.enum(["add", "replace", "cancel"]),
      answer: (answer) => family.answerOffer(answer),
    },
    exportFamily: { from: "grownUp", argument: NOTHING, answer: exportFamily },
    recordVoice: { from: "grownUp", argument: personIdSchema, answer: (id) => family.recordVoice(id) },
    stopRecording: { from: "anyone", argument: NOTHING, answer: () => family.stopRecording() },
    paste: { from: "grownUp", argument: NOTHING, answer: () => window.webContents.paste() },
    finishFamilyJobs: {
      from: "grownUp",
      argument: NOTHING,
      answer: () => family.finishJobs().then(() => family.state),
    },
    saveFamily: { from: "grownUp", argument: NOTHING, answer: () => family.save() },
    discardFamily: { from: "grownUp", argument: NOTHING, answer: () => family.discard() },
    clearFamily: { from: "grownUp", argument: NOTHING, answer: () => family.clear() },
    dismissFamilyNews: { from: "anyone", argument: NOTHING, answer: () => family.dismissNews() },
  };
}
