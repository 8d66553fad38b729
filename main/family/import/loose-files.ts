/* Pictures and sounds that come with no table: their names say who they are, and which belong together. */
import { posix } from "node:path";
import {
  keyForName,
  type KeyRow,
  type KeyTable,
  type MediaProblemKind,
  type RowProblem,
  type RowProblemKind,
} from "#app/keys";
import { checkSource, MAX_MEDIA_BYTES } from "../media/check-source";
import { copyName, type MediaKind, type MediaSource } from "../../storage/media-source";
import { isKeyOnly, originalOf, withoutMarks, wordOf } from "./file-names";
import { isSidecar } from "./media-names";
import { problemAt } from "./parse";
import type { TableRecord } from "./records";

/** Stands for the line of a table, which such files do not have. */
export const NO_RECORD: TableRecord = { line: 0, text: "", fields: [] };

const NOTE = /\.(txt|md)$|(^|\/)(readme|licen[cs]e|copying)$/i;
/** A minute of sound. An MP4 that is larger is taken for a film without being read. */
const MAX_VOICE_MP4_BYTES = 1_000_000;
/** How an MP4 declares a track of video. */
const VIDEO_TRACK = /hdlr.{8}vide/s;

/** A file on the disk, in a zip or on the clipboard. */
export interface Contents {
  readonly size: number;
  readonly read: () => Buffer | MediaProblemKind;
}

export interface LooseFile extends Contents {
  /** With forward slashes. It is what the parent is shown. */
  readonly path: string;
  readonly kind: MediaKind | undefined;
}

export interface LoosePerson {
  readonly word: string | undefined;
  readonly key: KeyRow | undefined;
  readonly picture?: LooseFile;
  readonly sound?: LooseFile;
}

export function readSource(kind: MediaKind, file: Contents): MediaSource | MediaProblemKind {
  const bytes = file.size > MAX_MEDIA_BYTES ? "largeFile" : file.read();
  return typeof bytes === "string" ? bytes : checkSource(kind, bytes);
}

export const problemWith = (path: string, kind: RowProblemKind): RowProblem =>
  problemAt(NO_RECORD, kind, path);

/** `Map.groupBy`, which the launcher's Node 20 lacks. */
function groupBy<Key>(files: readonly LooseFile[], keyOf: (file: LooseFile) => Key): Map<Key, LooseFile[]> {
  const groups = new Map<Key, LooseFile[]>();
  for (const file of files) {
    const key = keyOf(file);
    groups.set(key, [...(groups.get(key) ?? []), file]);
  }
  return groups;
}

const stemOf = ({ path }: LooseFile): string => posix.parse(path).name.normalize();
/** The same for a photo, its edited version and its voice. */
const titleOf = (file: LooseFile): string => originalOf(stemOf(file)).toLowerCase();
const isEdited = (file: LooseFile): boolean => originalOf(stemOf(file)) !== stemOf(file);
const isNamed = (stem: string): boolean => wordOf(stem) !== undefined || isKeyOnly(stem);

/** An MP4 may hold only sound, as some apps' voice messages do. */
function isFilm({ path, size, read }: LooseFile): boolean {
  if (!/\.(mov|m4v|mp4|3gp)$/i.test(path)) return false;
  return size > MAX_VOICE_MP4_BYTES || VIDEO_TRACK.test(read().toString("latin1"));
}

/** Of one photo's versions, an edited one is best, and a JPEG opens more surely than the HEIC or raw file beside it. */
function withoutOlderVersions(pictures: readonly LooseFile[]): LooseFile[] {
  const rankOf = (file: LooseFile): number =>
    2 * Number(isEdited(file)) + Number(!/\.(hei[cf]|hif|dng)$/i.test(file.path));
  return [...groupBy(pictures, titleOf).values()].flatMap((versions) => {
    const older = versions.filter((file) =>
      versions.some(
        (other) => posix.dirname(other.path) === posix.dirname(file.path) && rankOf(other) > rankOf(file),
      ),
    );
    // Another album may hold the older version alone.
    return versions.filter(
      (file) => !older.some((old) => old.size === file.size && rankOf(old) === rankOf(file)),
    );
  });
}

/** Gives a text that is equal for files of the same bytes. Only files of equal size have to be read. */
function identifier(files: readonly LooseFile[]): (file: LooseFile) => string {
  const bySize = groupBy(files, ({ size }) => size);
  return (file) => {
    const mayRepeat = bySize.get(file.size)?.length !== 1 && file.size > 0 && file.size <= MAX_MEDIA_BYTES;
    const bytes = mayRepeat ? file.read() : undefined;
    return typeof bytes === "object" ? copyName("picture", bytes) : `${file.size} ${file.path}`;
  };
}

/** Keeps each picture once, under the name that says most. `repeats` lost a name that the kept one lacks. */
function withoutRepeats(pictures: readonly LooseFile[]): { kept: LooseFile[]; repeats: LooseFile[] } {
  const nameIn = (file: LooseFile): string | undefined =>
    isNamed(stemOf(file)) ? withoutMarks(stemOf(file)).toLowerCase() : undefined;
  const rankOf = (file: LooseFile): number => (wordOf(stemOf(file)) ? 2 : Number(isNamed(stemOf(file))));
  const kept: LooseFile[] = [];
  const repeats: LooseFile[] = [];
  for (const same of groupBy(pictures, identifier(pictures)).values()) {
    const best = same.reduce((one, other) => (rankOf(other) > rankOf(one) ? other : one));
    kept.push(best);
    repeats.push(...same.filter((file) => nameIn(file) && nameIn(file) !== nameIn(best)));
  }
  return { kept, repeats };
}

/** The people in these files, in the same order. */
export function findPeople(
  files: readonly LooseFile[],
  keys: KeyTable,
): { people: LoosePerson[]; leftOut: RowProblem[] } {
  const personIn = (file: LooseFile): LoosePerson => {
    const stem = stemOf(file);
    return { word: wordOf(stem), key: isNamed(stem) ? keyForName(withoutMarks(stem), keys) : undefined };
  };
  const pictures = files.filter(({ kind }) => kind === "picture");
  const { kept, repeats } = withoutRepeats(withoutOlderVersions(pictures));
  const people = kept.map((picture): LoosePerson => ({ ...personIn(picture), picture }));
  const unused = files.filter(({ kind, path }) => !kind && !NOTE.test(path) && !isSidecar(path));

  const bareNameOf = (file: LooseFile): string => withoutMarks(stemOf(file)).toLowerCase();
  const pictureNames = new Set(pictures.map(bareNameOf));
  const sounds = files.filter(({ kind }) => kind === "sound");
  const identify = identifier(sounds);
  const distinct = new Map(
    sounds.map((sound) => [`${wordOf(stemOf(sound)) ?? titleOf(sound)} ${identify(sound)}`, sound]),
  );
  const lettersLast = (one: LooseFile, other: LooseFile): number =>
    Number(isKeyOnly(stemOf(one))) - Number(isKeyOnly(stemOf(other)));
  for (const sound of [...distinct.values()].toSorted(lettersLast)) {
    const { word, key } = personIn(sound);
    // The film of a Live Photo has its photo's name, and its noise is nobody's voice.
    if (pictureNames.has(bareNameOf(sound)) && isFilm(sound)) continue;
    if (!isNamed(stemOf(sound)) && isFilm(sound)) {
      unused.push(sound);
      continue;
    }
    // Mummy.m4a belongs with Mummy.jpg, or else with "Copy of Mummy.jpg". So does m.ogg.
    const matches: ((person: LoosePerson) => unknown)[] = [
      ({ picture }) => picture && titleOf(picture) === titleOf(sound),
      (person) => (word ? person.word?.toLowerCase() === word.toLowerCase() : key && person.key === key),
    ];
    const [owner] = matches.flatMap((isOwner) => people.filter((person) => !person.sound && isOwner(person)));
    if (owner) people[people.indexOf(owner)] = { ...owner, sound };
    else people.push({ word, key, sound });
  }
  const leftOut = [
    // Notes and sidecars are passed over in silence, unless they are all that came.
    ...(people.length + unused.length > 0 ? unused : files).map(({ path }) => problemWith(path, "notMedia")),
    ...repeats.map(({ path }) => problemWith(path, "samePicture")),
  ];
  const placeOf = ({ picture, sound }: LoosePerson): number =>
    files.findIndex((file) => file === (picture ?? sound));
  return { people: people.toSorted((one, other) => placeOf(one) - placeOf(other)), leftOut };
}
