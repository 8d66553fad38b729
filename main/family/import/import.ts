/* The one way in for a family's files, whether they were chosen, dropped or pasted. */
import type { KeyRow, KeyTable, Person, TableProblem } from "#app/keys";
import type { MediaKind, MediaSource } from "../../storage/media-source";
import type { Copy } from "../../storage/media-store";
import { contentsOf, openBrought, type BroughtFile } from "./files";
import { findPeople, problemWith, readSource, type LooseFile, type LoosePerson } from "./loose-files";
import { MEDIA_EXTENSIONS } from "./media-names";
import { isPastLimit, KINDS, rowsWithCopies, type NamedFile, type Pack } from "./pack";

export type { BroughtFile };
export type AddCopy = (source: MediaSource) => Promise<Copy>;

export type Arrival =
  /** A person with no `word` waits for a name. `code` is the key that the file's name gives. */
  | { readonly type: "person"; readonly person: Person; readonly code?: string }
  | {
      readonly type: "table";
      readonly file: string;
      readonly rows: readonly KeyRow[];
      readonly keyless: readonly Person[];
      readonly lost: readonly TableProblem[];
    }
  | { readonly type: "problems"; readonly file: string; readonly problems: readonly TableProblem[] };

export interface ImportOptions {
  readonly add: AddCopy;
  readonly usual: KeyTable;
  readonly signal: AbortSignal;
  /** Counts pictures and sounds. */
  readonly onProgress: (done: number, total: number) => void;
  /** Such as `ru-RU`. It tells the code page of the names in a zip that Windows made. */
  readonly systemLanguage?: string;
}

/** Extensions, for the filters of file dialogs. */
export const OPENABLE = { ...MEDIA_EXTENSIONS, table: ["tsv", "txt", "csv", "zip"] };

/** Enough to keep the converter busy. Each file that waits for it is in memory. */
const MAX_FILES_AHEAD = 3;
const MAX_BYTES_AHEAD = 30_000_000;

async function copyOf(source: ReturnType<NamedFile["read"]>, add: AddCopy): Promise<Copy> {
  return typeof source === "string" ? source : add(source);
}

/** One file, chosen on purpose as a picture or a sound, whatever its name. */
export function importMedia(kind: MediaKind, file: BroughtFile, add: AddCopy): Promise<Copy> {
  return copyOf(readSource(kind, contentsOf(file)), add);
}

/** The copies of these files, in order. It ends at once on abort. */
async function* copiesOf(
  files: readonly NamedFile[],
  { add, signal }: ImportOptions,
): AsyncGenerator<Copy, undefined> {
  const started: Promise<Copy>[] = [];
  for (let at = 0; at < files.length && !signal.aborted; at++) {
    let bytes = 0;
    for (const [ahead, { size, read }] of files.slice(at, at + MAX_FILES_AHEAD).entries()) {
      bytes += size;
      if (ahead > 0 && bytes > MAX_BYTES_AHEAD) break;
      started[at + ahead] ??= copyOf(read(), add);
    }
    let stop = (): void => {};
    const stopped = new Promise<undefined>((resolve) => (stop = () => resolve(undefined)));
    signal.addEventListener("abort", stop);
    const copy = await Promise.race([started[at], stopped]).finally(() =>
      signal.removeEventListener("abort", stop),
    );
    if (copy && !signal.aborted) yield copy;
  }
}

const filesOf = (person: LoosePerson): NamedFile[] =>
  KINDS.flatMap((kind) => {
    const file = person[kind];
    return file ? { kind, name: file.path, size: file.size, read: () => readSource(kind, file) } : [];
  });

async function importTable(
  file: string,
  pack: Pack,
  options: ImportOptions,
  onCopy: () => void,
): Promise<Arrival> {
  const copies: Copy[] = [];
  for await (const copy of copiesOf(pack.files, options)) {
    copies.push(copy);
    onCopy();
    if (isPastLimit(copy)) break;
  }
  const reading = rowsWithCopies(pack, copies);
  if ("problems" in reading) return { type: "problems", file, ...reading };
  return { type: "table", file, keyless: [], lost: [], ...reading };
}

async function* importPeople(
  people: readonly LoosePerson[],
  options: ImportOptions,
  onCopy: () => void,
): AsyncGenerator<Arrival> {
  const copies = copiesOf(people.flatMap(filesOf), options);
  for (const found of people) {
    const media: Partial<Record<MediaKind, string>> = {};
    for (const { kind, name } of filesOf(found)) {
      const { value: copy } = await copies.next();
      if (!copy) return;
      onCopy();
      if (typeof copy === "object") media[kind] = copy.name;
      else yield { type: "problems", file: name, problems: [problemWith(name, copy)] };
    }
    const { word, key } = found;
    if ((media.picture ?? media.sound) && !options.signal.aborted)
      yield { type: "person", person: { ...media, ...(word && { word }) }, ...(key && { code: key.code }) };
  }
}

/**
 * Yields what was refused, then each table, then each person as soon as they are ready. Loose files are pooled with
 * those of zips and folders that have no table, since a photo's voice or its double may be in another of them.
 */
export async function* importFiles(
  files: readonly BroughtFile[],
  options: ImportOptions,
): AsyncGenerator<Arrival> {
  const { usual, signal, onProgress, systemLanguage } = options;
  const packs: [file: string, pack: Pack][] = [];
  const loose: LooseFile[] = [];
  for (const file of files) {
    if (signal.aborted) return;
    const reading = openBrought(file, () => usual, systemLanguage);
    if ("problems" in reading) yield { type: "problems", file: file.name, ...reading };
    else if ("loose" in reading) loose.push(...reading.loose);
    else packs.push([file.name, reading]);
  }
  const { people, leftOut } = findPeople(loose, usual);
  for (const problem of leftOut) yield { type: "problems", file: problem.value, problems: [problem] };

  const total = packs.flatMap(([, pack]) => pack.files).length + people.flatMap(filesOf).length;
  let done = 0;
  const onCopy = (): void => onProgress(++done, total);
  if (total > 0) onProgress(0, total);
  for (const [file, pack] of packs) {
    const arrival = await importTable(file, pack, options, onCopy);
    if (signal.aborted) return;
    yield arrival;
  }
  yield* importPeople(people, options, onCopy);
}
