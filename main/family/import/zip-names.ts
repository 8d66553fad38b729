import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import iconv from "iconv-lite";
import type { ZipEntry } from "./zip";

/** Windows writes the names in a zip in the DOS code page of its language, and does not say which that is. */
const CODE_PAGES = {
  cp850: [], // Western Europe, and any language that is not listed
  cp437: ["en-US"],
  cp852: ["pl", "cs", "sk", "hu", "ro", "hr", "sl", "bs", "sq", "sr-Latn"],
  cp857: ["tr", "az"],
  cp775: ["lt", "lv", "et"],
  cp866: ["ru", "uk", "be", "bg", "mk", "kk"],
  cp855: ["sr"],
  cp737: ["el"],
  cp862: ["he"],
  cp720: ["ar", "fa", "ur"],
  cp874: ["th"],
  cp1258: ["vi"],
  cp932: ["ja"],
  cp936: ["zh"],
  cp949: ["ko"],
  cp950: ["zh-Hant"],
};
const ENCODINGS = ["utf8", ...Object.keys(CODE_PAGES)];

function codePageOf(systemLanguage: string): string {
  const { language, script, region } = new Intl.Locale(systemLanguage).maximize();
  const [found] = [`${language}-${script}`, `${language}-${region}`, language].flatMap((tag) =>
    Object.entries<string[]>(CODE_PAGES).filter(([, tags]) => tags.includes(tag)),
  );
  return found?.[0] ?? "cp850";
}

/** With forward slashes, and with the accents that a Mac stores apart joined to their letters. */
function tidy(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).normalize();
}

/** With no table to check a guess against, a name that is not UTF-8 is taken to come from this computer. */
export function pathOf(
  { name, rawName }: ZipEntry,
  systemLanguage = Intl.DateTimeFormat().resolvedOptions().locale,
): string {
  return tidy(rawName && !isUtf8(rawName) ? iconv.decode(rawName, codePageOf(systemLanguage)) : name);
}

/** The entries' paths, once for each different way in which they can be read. UTF-8 comes first. */
function possiblePaths(entries: readonly ZipEntry[]): string[][] {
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
