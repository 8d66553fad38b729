import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { app, dialog, type BrowserWindow } from "electron";
import * as z from "zod/mini";
import type { PaintingFileOutcome } from "#app/bridge";
import { codeOf } from "../errors";
import type { Dialogs } from "../lock/dialogs";
import type { Handler } from "../page/ipc";

/** The name always gets its extension, without which the picture would not open. */
async function askWhereToSave(
  window: BrowserWindow,
  title: string,
  defaultPath: string,
): Promise<string | undefined> {
  const filters = [{ name: "PNG", extensions: ["png"] }];
  const options = { title, defaultPath, filters, properties: ["showOverwriteConfirmation" as const] };
  const { canceled, filePath } = await dialog.showSaveDialog(window, options);
  if (canceled || !filePath) return undefined;
  if (/\.png$/i.test(filePath)) return filePath;
  // The dialog has not asked about overwriting the file with the longer name.
  return existsSync(`${filePath}.png`) ? askWhereToSave(window, title, `${filePath}.png`) : `${filePath}.png`;
}

function writePng(file: string, bytes: Uint8Array): Promise<PaintingFileOutcome> {
  return writeFile(file, bytes).then(
    () => ({ file }),
    (error: unknown) => ({ file, error: codeOf(error) }),
  );
}

export interface SavePngParts {
  readonly dialogs: Dialogs;
  readonly window: BrowserWindow;
}

export function savePngHandler({ dialogs, window }: SavePngParts): Handler<"savePng"> {
  let lastFolder: string | undefined;
  return {
    from: "grownUp",
    argument: z.object({ title: z.string(), name: z.string(), bytes: z.instanceof(Uint8Array) }),
    async answer({ title, name, bytes }) {
      // The name includes the child's name, which may have any characters.
      const fileName = `${name.replaceAll(/[^\p{L}\p{M}\p{N} -]/gu, "").trim()}.png`;
      const suggested = join(lastFolder ?? app.getPath("pictures"), fileName);
      const file = await dialogs.chooseFile(() => askWhereToSave(window, title, suggested));
      if (file === undefined) return undefined;
      lastFolder = dirname(file);
      return writePng(file, bytes);
    },
  };
}
