/* The two questions that Playpen asks through a file dialog. */
import { existsSync } from "node:fs";
import { dirname, extname, join, parse } from "node:path";
import { app, shell } from "electron";
import type { Dialogs } from "./dialogs";

type StartFolder = "documents" | "pictures" | "music";

export interface FileQuestion {
  readonly title: string;
  /** What the filter is called. */
  readonly kindName: string;
  readonly extensions: readonly string[];
  readonly startFolder: StartFolder;
}

/** `path`, or else the first of `name 2`, `name 3` and so on that no file has. */
export function freePath(path: string): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let count = 2; existsSync(free); count++) free = join(dir, `${name} ${count}${ext}`);
  return free;
}

/**
 * Moves the file that has this name to the bin, since GTK's dialog gives such a name without asking. Where there is no
 * bin, the file stays, and another name is given.
 */
async function makeRoomAt(path: string): Promise<string> {
  if (existsSync(path)) await shell.trashItem(path).catch(() => undefined);
  return freePath(path);
}

export class FileChoice {
  readonly #dialogs: Dialogs;
  /** Where the parent last went from each start. Electron would open every dialog in Downloads. */
  readonly #lastFolders = new Map<StartFolder, string>();

  constructor(dialogs: Dialogs) {
    this.#dialogs = dialogs;
  }

  /** Empty if the parent cancels. `allFiles` is the name of the filter that hides nothing. */
  async toOpen(question: FileQuestion, allFiles: string, count: "one" | "many"): Promise<string[]> {
    // Cameras write IMG_0001.JPG, and on Linux a filter tells the cases apart.
    const extensions = question.extensions.flatMap((extension) => [extension, extension.toUpperCase()]);
    const paths = await this.#dialogs.chooseFiles({
      kind: "open",
      options: {
        title: question.title,
        defaultPath: this.#folderFor(question),
        filters: [
          { name: question.kindName, extensions },
          { name: allFiles, extensions: ["*"] },
        ],
        properties: count === "many" ? ["openFile", "multiSelections"] : ["openFile"],
      },
    });
    if (paths[0]) this.#lastFolders.set(question.startFolder, dirname(paths[0]));
    return paths;
  }

  /** Offers a name that is free. The answer always has an extension, without which the file would not open. */
  async toSave(question: FileQuestion, name: string): Promise<string | undefined> {
    const { title, kindName, extensions } = question;
    const [path] = await this.#dialogs.chooseFiles({
      kind: "save",
      options: {
        title,
        defaultPath: freePath(join(this.#folderFor(question), `${name}.${extensions[0]}`)),
        filters: [{ name: kindName, extensions: [...extensions] }],
        properties: ["showOverwriteConfirmation"],
      },
    });
    if (!path) return undefined;
    this.#lastFolders.set(question.startFolder, dirname(path));
    // The dialog has not asked about replacing a file with the longer name.
    return extensions.includes(extname(path).slice(1).toLowerCase())
      ? makeRoomAt(path)
      : freePath(`${path}.${extensions[0]}`);
  }

  #folderFor({ startFolder }: FileQuestion): string {
    return this.#lastFolders.get(startFolder) ?? app.getPath(startFolder);
  }
}
