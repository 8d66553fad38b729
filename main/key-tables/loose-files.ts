/* A zip with no table: each picture and sound goes to the key that its name begins with. */
import { posix } from "node:path";
import {
  isWord,
  keyForName,
  MAX_PEOPLE_ON_KEY,
  type KeyRow,
  type KeyTable,
  type RowProblemKind,
  type TableProblem,
} from "#app/toy";
import { kindOfName } from "./media-names";
import { problemAt, type TableEntry } from "./parse";
import type { TableRecord } from "./records";
import type { ZipEntry } from "./zip";
import { possiblePaths } from "./zip-names";

/** Stands for the line of the table that such a zip does not have. */
export const NO_RECORD: TableRecord = { line: 0, text: "", fields: [] };

/** What cameras and programs call a picture. */
const NO_NAME = /^(img|dsc.?|pxl|image|photo|picture|untitled)$/i;
const NOTE = /\.(txt|md)$|(^|\/)(readme|licen[cs]e|copying)$/i;

export interface LooseFiles {
  readonly entries: readonly TableEntry[];
  /** By the paths that `entries` use. */
  readonly files: ReadonlyMap<string, ZipEntry>;
  readonly leftOut: readonly TableProblem[];
}

/**
 * With no table to match the names against, the code page is guessed from how well its letters fit the family's
 * keys.
 */
function likeliestPaths(files: readonly ZipEntry[], keys: KeyTable): string[] {
  const [asUtf8 = [], ...others] = possiblePaths(files);
  if (others.length === 0 || !asUtf8.join().includes("\uFFFD")) return asUtf8;
  const fitOf = (letter: string): number => {
    const symbol = keyForName(letter, keys)?.symbol;
    return symbol === undefined ? -1 : symbol.toLowerCase() === letter.toLowerCase() ? 2 : 1;
  };
  const fits = others.map((paths) =>
    [...new Set(paths.join().match(/\P{ASCII}/gu))].reduce((sum, letter) => sum + fitOf(letter), 0),
  );
  return others[fits.indexOf(Math.max(...fits))] ?? asUtf8;
}

/** `Aunt_May (2)` is Aunt May. A lone letter, or a camera's `IMG_0042`, is nobody's name. */
export function wordOf(stem: string): string | undefined {
  const word = stem
    .replaceAll("_", " ")
    .replace(/[ -]*(\(\d+\)|(?<!\d)\d\d?)$/, "")
    .trim();
  return word.length > 1 && !/\d/.test(word) && !NO_NAME.test(word) && isWord(word) ? word : undefined;
}

export function placeLooseFiles(files: readonly ZipEntry[], keys: KeyTable): LooseFiles {
  const paths = likeliestPaths(files, keys);
  const people: { stem: string; row: KeyRow }[] = [];

  function place(path: string): RowProblemKind | undefined {
    const kind = kindOfName(path);
    if (!kind) return NOTE.test(path) ? undefined : "notMedia";
    const { name } = posix.parse(path);
    const key = keyForName(name, keys);
    if (!key) return "noKeyForName";
    const stem = name.toLowerCase();
    const onKey = people.filter(({ row }) => row.code === key.code);
    // Mummy.m4a belongs with Mummy.jpg, and so does m.ogg.
    const same = onKey.find((person) => !person.row[kind] && (person.stem === stem || stem.length === 1));
    const word = wordOf(name);
    if (same) same.row = { ...same.row, [kind]: path };
    else if (onKey.length >= MAX_PEOPLE_ON_KEY) return "crowdedKey";
    else {
      const { code, symbol, colour } = key;
      people.push({ stem, row: { code, symbol, colour, [kind]: path, ...(word && { word }) } });
    }
    return undefined;
  }

  const isLetter = (path: string): number => Number(posix.parse(path).name.length === 1);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const leftOut = paths
    .toSorted((one, other) => isLetter(one) - isLetter(other) || compare(one, other))
    .flatMap((path) => {
      const problem = place(path);
      return problem ? problemAt(NO_RECORD, problem, path) : [];
    });
  return {
    entries: people.map(({ row }) => ({ row, record: NO_RECORD })),
    files: new Map(files.map((file, index) => [paths[index] ?? "", file])),
    leftOut,
  };
}
