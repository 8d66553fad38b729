import { join } from "node:path";
import { app, dialog, type BrowserWindow, type FileFilter } from "electron";
import type { ResultOf } from "#app/bridge";
import type { Strings } from "#app/i18n";
import type { KeyRow } from "#app/toy";
import { readKeyTableFile, writeKeyTableFile } from "./files";

function filters({ keys }: Strings): FileFilter[] {
  return [
    { name: keys.fileKind, extensions: ["tsv", "txt", "csv"] },
    { name: keys.allFiles, extensions: ["*"] },
  ];
}

export async function openKeyTable(
  window: BrowserWindow,
  strings: Strings,
): Promise<ResultOf<"openKeyTable">> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: strings.keys.open,
    filters: filters(strings),
    properties: ["openFile"],
  });
  const [file] = filePaths;
  return file ? { file, ...readKeyTableFile(file) } : null;
}

export async function saveKeyTable(
  window: BrowserWindow,
  strings: Strings,
  rows: readonly KeyRow[],
): Promise<ResultOf<"saveKeyTable">> {
  const { canceled, filePath: file } = await dialog.showSaveDialog(window, {
    title: strings.keys.save,
    defaultPath: join(app.getPath("documents"), "playpen-keys.tsv"),
    filters: filters(strings),
    properties: ["showOverwriteConfirmation"],
  });
  return canceled || !file ? null : { file, problems: await writeKeyTableFile(file, rows) };
}
