import { posix } from "node:path";
import iconv from "iconv-lite";
import type { ZipEntry } from "./zip";

/** Windows writes the names in a zip in the DOS code page of its language, and does not say which that is. */
const ENCODINGS = [
  "utf8",
  "cp850", // Western Europe
  "cp437", // the USA
  "cp852", // Central Europe
  "cp857", // Turkish
  "cp775", // Baltic
  "cp866", // Cyrillic
  "cp855", // Serbian Cyrillic
  "cp737", // Greek
  "cp862", // Hebrew
  "cp720", // Arabic
  "cp874", // Thai
  "cp1258", // Vietnamese
  "cp932", // Japanese
  "cp936", // Simplified Chinese
  "cp949", // Korean
  "cp950", // Traditional Chinese
];

/** With forward slashes, and with the accents that a Mac stores apart joined to their letters. */
function tidy(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).normalize();
}

/** The entries' paths, once for each different way in which they can be read. UTF-8 comes first. */
export function possiblePaths(entries: readonly ZipEntry[]): string[][] {
  const isCertain = entries.every(({ rawName }) => !rawName?.some((byte) => byte > 127));
  return (isCertain ? ["utf8"] : ENCODINGS).map((encoding) =>
    entries.map(({ name, rawName }) => tidy(rawName ? iconv.decode(rawName, encoding) : name)),
  );
}

/** Whether `name`, counted from the folder of the zip's entry `table`, leaves the zip. */
export function leadsOutside(name: string, table: string): boolean {
  const path = tidy(name);
  return /^(\/|~\/|[a-z]+:)/i.test(path) || /^\.\.(\/|$)/.test(posix.join(posix.dirname(tidy(table)), path));
}

const baseName = (path: string): string => posix.basename(path).toLowerCase();

/** From the strictest down. The last is for Windows, which hides extensions from whoever types the table. */
const MATCHES: readonly ((entry: string, wanted: string) => boolean)[] = [
  (entry, wanted) => entry === wanted,
  (entry, wanted) => entry.toLowerCase() === wanted.toLowerCase(),
  (entry, wanted) => baseName(entry) === baseName(wanted),
  (entry, wanted) => posix.parse(baseName(entry)).name === baseName(wanted),
];

/**
 * Gives the search for the one entry that a name in `table` can mean. No encoding has to be guessed: the table
 * spells the name out, so the right reading is the one that matches it.
 */
export function entryFinder(
  entries: readonly ZipEntry[],
  table: ZipEntry,
): (name: string) => ZipEntry | undefined {
  const readings = possiblePaths([table, ...entries]);
  return (name) => {
    for (const matches of MATCHES) {
      for (const [tablePath = "", ...paths] of readings) {
        const wanted = posix.join(posix.dirname(tablePath), tidy(name));
        const found = entries.filter((_, index) => matches(paths[index] ?? "", wanted));
        if (found.length === 1) return found[0];
      }
    }
    return undefined;
  };
}
