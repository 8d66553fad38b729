import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rowsOf } from "#app/settings";

/** Writes `settings`, if there are any, for a parent who has been welcomed. The result reads what the app stores. */
export function dataFolderWith(dataFolder: string, settings?: object) {
  if (settings) {
    mkdirSync(dataFolder, { recursive: true });
    writeFileSync(
      join(dataFolder, "settings.json"),
      JSON.stringify({ version: 1, welcomed: true, ...settings }),
    );
  }
  const read = (name: string) =>
    existsSync(join(dataFolder, name)) ? readFileSync(join(dataFolder, name), "utf8") : "";
  const stored = (name: string) => JSON.parse(read(name) || "{}");
  return {
    dataFolder,
    read,
    stored,
    /** The family's keys as they are stored, with their people on them. */
    storedKeys: () => rowsOf({ ownKeys: [], people: [], ...stored("settings.json") }),
    /** What one child has saved in one activity. */
    saved: (activity: string, child = "1") => stored("progress.json").children?.[child]?.[activity],
  };
}
