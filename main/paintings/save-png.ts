import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dialog, type BrowserWindow } from "electron";
import type { PaintingFileOutcome } from "#app/bridge";
import { codeOf } from "../errors";

/** The name always gets its extension, without which the picture would not open. */
export async function askWhereToSave(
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

export function writePng(file: string, bytes: Uint8Array): Promise<PaintingFileOutcome> {
  return writeFile(file, bytes).then(
    () => ({ file }),
    (error: unknown) => ({ file, error: codeOf(error) }),
  );
}
