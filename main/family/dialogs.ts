import type { Strings } from "#app/i18n";
import type { FileChoice } from "../lock/file-choice";

/** One file of a kind, any number of pictures, or (`table`) anything that Playpen reads. */
export type Wanted = "picture" | "sound" | "pictures" | "table";

const START_FOLDERS = { table: "documents", picture: "pictures", sound: "music" } as const;

export async function askFilesToOpen(
  files: FileChoice,
  { keys }: Strings,
  wanted: Wanted,
): Promise<string[]> {
  const titles = {
    table: keys.open,
    picture: keys.choosePhoto,
    pictures: keys.addPhotos,
    sound: keys.chooseSound,
  };
  const kind = wanted === "pictures" ? "picture" : wanted;
  const { OPENABLE } = await import("./import/import");
  const extensions = kind === "table" ? Object.values(OPENABLE).flat() : OPENABLE[kind];
  const kindName = kind === "table" ? keys.fileKind : keys[kind];
  return files.toOpen(
    { title: titles[wanted], kindName, extensions, startFolder: START_FOLDERS[kind] },
    keys.allFiles,
    wanted === "pictures" ? "many" : "one",
  );
}

export function askFileToSave(
  files: FileChoice,
  { keys }: Strings,
  isPack: boolean,
): Promise<string | undefined> {
  const extensions = isPack ? ["zip"] : ["tsv", "txt", "csv"];
  return files.toSave(
    { title: keys.save, kindName: keys.fileKind, extensions, startFolder: "documents" },
    "playpen-keys",
  );
}
