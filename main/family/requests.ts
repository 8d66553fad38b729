import { basename } from "node:path";
import type { BrowserWindow } from "electron";
import * as z from "zod/mini";
import type { BroughtFile, FamilyRequests } from "#app/bridge";
import { loadStrings } from "#app/i18n";
import type { Language } from "#app/base";
import { idOfRemoved } from "#app/settings";
import { keyTableOf } from "#app/keys";
import { kindOfName } from "./import/media-names";
import type { FileChoice } from "../lock/file-choice";
import type { Handlers } from "../window/ipc";
import { childIdSchema, keyRowsSchema as usual, personIdSchema } from "../storage/settings-schema";
import { deleteRemoved, type Storage } from "../storage/storage";
import { askFilesToOpen, askFileToSave, type Wanted } from "./dialogs";
import { familyEditSchema } from "./edit-schema";
import type { Family } from "./family";

export interface FamilyParts {
  readonly family: Family;
  readonly storage: Storage;
  readonly session: { readonly language: Language };
  readonly files: FileChoice;
  readonly window: BrowserWindow;
}

const NOTHING = z.void();
const BROUGHT_FILE = z.union([
  z.object({ name: z.string(), path: z.string() }),
  z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }),
]);

export function familyRequestHandlers({
  family,
  storage,
  session,
  files,
  window,
}: FamilyParts): Handlers<keyof FamilyRequests> {
  const { settings } = storage;

  /** Empty if the parent cancels the dialog. */
  async function choose(wanted: Wanted): Promise<BroughtFile[]> {
    family.stopRecording();
    const paths = await askFilesToOpen(files, await loadStrings(session.language), wanted);
    return paths.map((path) => ({ name: basename(path), path }));
  }

  return {
    // The last letter of a name may arrive just after the panel has closed.
    editFamily: {
      from: "anyone",
      argument: z.object({ edit: familyEditSchema, usual }),
      answer: (asked) => family.edit(asked.edit, keyTableOf(asked.usual)),
    },
    chooseFamilyFiles: {
      from: "grownUp",
      argument: z.object({ wanted: z.enum(["pictures", "table"]), usual }),
      async answer(asked) {
        const chosen = await choose(asked.wanted);
        if (chosen.length > 0) await family.addFiles(chosen, keyTableOf(asked.usual));
      },
    },
    addFamilyFiles: {
      from: "grownUp",
      argument: z.object({ files: z.readonly(z.array(BROUGHT_FILE)), id: z.optional(personIdSchema), usual }),
      async answer(asked) {
        const [first, second] = asked.files;
        const kind = first && !second ? kindOfName(first.name) : undefined;
        if (asked.id && first && kind) await family.giveMedia(asked.id, kind, first);
        else await family.addFiles(asked.files, keyTableOf(asked.usual));
      },
    },
    stopImport: { from: "grownUp", argument: NOTHING, answer: () => family.stopImport() },
    choosePersonMedia: {
      from: "grownUp",
      argument: z.object({ id: personIdSchema, kind: z.enum(["picture", "sound"]) }),
      async answer({ id, kind }) {
        const [file] = await choose(kind);
        return file && family.giveMedia(id, kind, file);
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
    answerFamilyOffer: {
      from: "grownUp",
      argument: z.enum(["add", "replace", "cancel"]),
      answer: (answer) => family.answerOffer(answer),
    },
    exportFamily: {
      from: "grownUp",
      argument: NOTHING,
      answer: () =>
        family.export(async (isPack) => askFileToSave(files, await loadStrings(session.language), isPack)),
    },
    recordVoice: { from: "grownUp", argument: personIdSchema, answer: (id) => family.recordVoice(id) },
    stopRecording: { from: "anyone", argument: NOTHING, answer: () => family.stopRecording() },
    paste: { from: "grownUp", argument: NOTHING, answer: () => window.webContents.paste() },
    clearFamily: { from: "grownUp", argument: NOTHING, answer: () => family.removeAll() },
    dismissFamilyNews: { from: "anyone", argument: NOTHING, answer: () => family.dismissNews() },
    undo: { from: "grownUp", argument: NOTHING, answer: () => family.undo() },
    redo: { from: "grownUp", argument: NOTHING, answer: () => settings.redo() },
    markFirstKey: { from: "anyone", argument: NOTHING, answer: () => settings.mark() },
    undoSlap: { from: "anyone", argument: NOTHING, answer: () => settings.rewindToMark() },
    bringBack: {
      from: "grownUp",
      argument: z.object({ id: z.string(), usual }),
      answer: (asked) => family.bringBack(asked.id, keyTableOf(asked.usual)),
    },
    deleteRemoved: {
      from: "grownUp",
      argument: z.readonly(z.array(z.string())),
      answer: (ids) => deleteRemoved(storage, (entry) => ids.includes(idOfRemoved(entry))),
    },
  };
}
