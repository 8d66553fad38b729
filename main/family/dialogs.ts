import type { Strings } from "#app/i18n";
import type { FileChoice } from "../lock/file-choice";

const TABLE_EXTENSIONS = ["tsv", "txt", "csv"];

const EXTENSIONS = {
  table: [...TABLE_EXTENSIONS, "zip"],
  picture: ["jpg", "jpeg", "jfif", "png", "webp", "gif", "avif", "bmp", "heic", "heif"],
  sound: ["wav", "mp3", "m4a", "mp4", "aac", "aif", "aiff", "caf", "ogg", "oga", "opus", "flac", "webm"],
};

type FileKind = keyof typeof EXTENSIONS;

/** One file of a kind, or any number of pictures. */
export type Wanted = FileKind | "pictures";

const START_FOLDERS = { table: "documents", picture: "pictures", sound: "music" } as const;

export function askFilesToOpen(files: FileChoice, { keys }: Strings, wanted: Wanted): Promise<string[]> {
  const titles = {
    table: keys.open,
    picture: keys.choosePhoto,
    pictures: keys.addPhotos,
    sound: keys.chooseSound,
  };
  const kind = wanted === "pictures" ? "picture" : wanted;
  const kindName = kind === "table" ? keys.fileKind : keys[kind];
  return files.toOpen(
    { title: titles[wanted], kindName, extensions: EXTENSIONS[kind], startFolder: START_FOLDERS[kind] },
    keys.allFiles,
    wanted === "pictures" ? "many" : "one",
  );
}

export function askFileToSave(
  files: FileChoice,
  { keys }: Strings,
  isPack: boolean,
): Promise<string | undefined> {
  const extensions = isPack ? ["zip"] : TABLE_EXTENSIONS;
  return files.toSave(
    { title: keys.save, kindName: keys.fileKind, extensions, startFolder: "documents" },
    "playpen-keys",
  );
}
