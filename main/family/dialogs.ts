import { existsSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import { app, dialog, type BrowserWindow } from "electron";
import type { Strings } from "#app/i18n";

const TABLE_EXTENSIONS = ["tsv", "txt", "csv"];

const EXTENSIONS = {
  table: [...TABLE_EXTENSIONS, "zip"],
  picture: ["jpg", "jpeg", "jfif", "png", "webp", "gif", "avif", "bmp", "heic", "heif"],
  sound: ["wav", "mp3", "m4a", "mp4", "aac", "aif", "aiff", "caf", "ogg", "oga", "opus", "flac", "webm"],
};

type FileKind = keyof typeof EXTENSIONS;

/** One file of a kind, or any number of pictures. */
export type Wanted = FileKind | "pictures";

/** Where each kind of file was last found. Electron would start every dialog in Downloads. */
export type LastFolders = Partial<Record<FileKind, string>>;

const FIRST_FOLDERS = { table: "documents", picture: "pictures", sound: "music" } as const;

export async function askFilesToOpen(
  window: BrowserWindow,
  { keys }: Strings,
  wanted: Wanted,
  lastFolders: LastFolders,
): Promise<string[]> {
  const title = {
    table: keys.open,
    picture: keys.choosePhoto,
    pictures: keys.addPhotos,
    sound: keys.chooseSound,
  }[wanted];
  const kind = wanted === "pictures" ? "picture" : wanted;
  const name = kind === "table" ? keys.fileKind : keys[kind];
  // Cameras write IMG_0001.JPG, and on Linux a filter tells the cases apart.
  const extensions = EXTENSIONS[kind].flatMap((extension) => [extension, extension.toUpperCase()]);
  const { filePaths } = await dialog.showOpenDialog(window, {
    title,
    defaultPath: lastFolders[kind] ?? app.getPath(FIRST_FOLDERS[kind]),
    filters: [
      { name, extensions },
      { name: keys.allFiles, extensions: ["*"] },
    ],
    properties: wanted === "pictures" ? ["openFile", "multiSelections"] : ["openFile"],
  });
  const [file] = filePaths;
  if (file) lastFolders[kind] = dirname(file);
  return filePaths;
}

/** The name always gets an extension, without which the dialog for opening would hide the file. */
export async function askFileToSave(
  window: BrowserWindow,
  strings: Strings,
  extension: "tsv" | "zip",
  defaultPath = join(app.getPath("documents"), `playpen-keys.${extension}`),
): Promise<string | undefined> {
  const extensions = extension === "zip" ? [extension] : TABLE_EXTENSIONS;
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: strings.keys.save,
    defaultPath,
    filters: [{ name: strings.keys.fileKind, extensions }],
    properties: ["showOverwriteConfirmation"],
  });
  if (canceled || !filePath) return undefined;
  if (extensions.includes(extname(filePath).slice(1).toLowerCase())) return filePath;
  const file = `${filePath}.${extension}`;
  // The dialog has not asked about overwriting that one.
  return existsSync(file) ? askFileToSave(window, strings, extension, file) : file;
}
