import { digitOf } from "#app/input";
import { stableHash } from "#app/base";
import type { ColourReading } from "./colour";
import type { Framing } from "./framing";
import { inCase, PICTURES, symbolProblem, type SymbolProblem } from "./symbol";

/** Somebody, or something, that a family has put on a key. */
export interface Person {
  /** `:name:` for one of the toy's own pictures, or else the file name of our copy of a photo. */
  readonly picture?: string;
  /** The file name of our copy of a sound. */
  readonly sound?: string;
  readonly word?: string;
  /** The part of the photo that is shown, if the parent has chosen one. */
  readonly framing?: Framing;
}

/** A key, and the first person on it. */
export interface KeyRow extends Person {
  readonly code: string;
  readonly symbol: string;
  /** Always `#rrggbb`. */
  readonly colour: string;
  /** The people who share the key with the first. */
  readonly others?: readonly Person[];
}

export type KeyTable = ReadonlyMap<string, KeyRow>;

/** Later lists override earlier ones, so pass the family's own rows last. */
export function keyTableOf(...layers: readonly (readonly KeyRow[])[]): KeyTable {
  return new Map(layers.flat().map((row) => [row.code, row]));
}

const SPARE_COLOURS = ["#ff7f50", "#4169e1", "#3cb371", "#ffd700", "#9370db", "#ff69b4", "#008b8b"] as const;

/** A key that no table lists gets a picture and a colour from its name, so it too never changes. */
export function rowFor(table: KeyTable, code: string): KeyRow {
  const listed = table.get(code);
  if (listed) return listed;
  const hash = stableHash(code);
  const pictures = PICTURES.filter((picture) => !picture.startsWith("arrow"));
  return {
    code,
    symbol: `:${pictures[hash % pictures.length]}:`,
    colour: SPARE_COLOURS[(hash >>> 8) % SPARE_COLOURS.length] ?? SPARE_COLOURS[0],
  };
}

/**
 * The row for a key that types `character`, in the colour that it already has. Digit keys keep their
 * digits: an AZERTY keyboard types `&` and `é` there, but has 1 and 2 printed on the keys too.
 */
export function rowForCharacter(table: KeyTable, code: string, character: string): KeyRow {
  const row = rowFor(table, code);
  const isUsable =
    Array.from(character).length === 1 && !symbolProblem(character) && digitOf(code) === undefined;
  return isUsable ? { ...row, symbol: inCase(character, "upper") } : row;
}

/** Why a file gave no picture or sound. */
export type MediaProblemKind =
  | "missingFile"
  | "notUnpacked"
  | "outOfMemory"
  | "unreadableFile"
  | "damagedFile"
  | "notPicture"
  | "notSound"
  | "silentSound"
  | "largeFile"
  | "tooManyPixels";

export type RowProblemKind =
  | SymbolProblem
  | Extract<ColourReading, { problem: string }>["problem"]
  | MediaProblemKind
  | "missingKey"
  | "unknownKey"
  | "repeatedKey"
  | "missingColour"
  | "ambiguousColour"
  | "extraField"
  | "spreadsheetError"
  | "longWord"
  | "outsidePack"
  | "crowdedKey"
  | "unknownFraming"
  | "samePicture"
  | "notMedia";

export type FileProblemKind =
  | "tooLarge"
  | "legacyEncoding"
  | "workbook"
  | "empty"
  | "newerTable"
  | "unreadable"
  | "unwritable"
  | "largePack"
  | "damagedPack"
  | "notOneTable"
  | "notTable";

/** For a file that came with no table, `line` is 0 and `value` is its name. */
export interface RowProblem {
  readonly kind: RowProblemKind;
  readonly line: number;
  readonly text: string;
  readonly value: string;
}

/** Why a table or a file was refused, as data, so that it can be told in any language. */
export type TableProblem = RowProblem | { readonly kind: FileProblemKind; readonly detail?: string };

export type TableReading =
  | {
      readonly rows: readonly KeyRow[];
      /** The people who have no key yet. */
      readonly keyless?: readonly Person[];
      /** The pictures and sounds that could not be used. Their keys are among the rows, without them. */
      readonly lost?: readonly TableProblem[];
    }
  | { readonly problems: readonly TableProblem[] };
