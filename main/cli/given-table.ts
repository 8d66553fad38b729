import { basename } from "node:path";
import { describeTableProblem, loadBook, loadStrings } from "#app/i18n";
import type { Language } from "#app/base";
import {
  builtInKeys,
  keyTableOf,
  type KeyRow,
  type MediaProblemKind,
  type Person,
  type TableProblem,
} from "#app/keys";
import { readBuiltInTable } from "../family/import/built-in";
import { openBrought } from "../family/import/files";
import { NO_KEY } from "../family/import/key-names";
import { packOfLoose, rowsWithCopies, type NamedFile } from "../family/import/pack";
import { isCutOff, pictureHeader } from "../family/media/check-source";
import { UNUSABLE, type MediaSource } from "../storage/media-source";

export interface GivenTable {
  /** What `--check-key-table` prints, with pictures and sounds under the names that the table gives them. */
  readonly listing: string;
  readonly rows: readonly KeyRow[];
  readonly keyless: readonly Person[];
  readonly media: MediaSource[];
  readonly lost: string;
}

/** How the files begin that Chromium can play: WAV, Ogg, FLAC, MP3 with and without tags, MP4 and WebM. */
const SOUND_START = /^(RIFF.{4}WAVE|OggS|fLaC|ID3|\xff[\xe0-\xff]|.{4}ftyp|.\x45\xdf\xa3)/s;
const PICTURE_TYPES = ["jpg", "png", "webp", "gif", "heic", "avif", "bmp", "ico"];

/** With no window there is no decoder to ask, so the command line's report goes by a file's header. */
function problemInHeader({ kind, bytes }: MediaSource): MediaProblemKind | undefined {
  if (isCutOff(bytes)) return "damagedFile";
  const looksReadable =
    kind === "picture"
      ? PICTURE_TYPES.includes(pictureHeader(bytes)?.type ?? "")
      : SOUND_START.test(String.fromCharCode(...bytes.subarray(0, 12)));
  return looksReadable ? undefined : UNUSABLE[kind];
}

/** Unpacks the file again when its bytes are wanted, so that a large pack is never all in memory. */
function withoutBytes({ kind, name }: MediaSource, read: NamedFile["read"]): MediaSource {
  return {
    kind,
    name,
    get bytes() {
      const again = read();
      if (typeof again === "string") throw new Error("The pack has changed since it was opened");
      return again.bytes;
    },
  };
}

const lineOf = ({ code = NO_KEY, symbol, colour, picture, sound, word }: Partial<KeyRow>): string =>
  [code, symbol, colour, picture, sound, word].join("\t").trimEnd();

/** Gives the reasons, as text, for a table that cannot be used. */
export async function readGivenTable(
  file: string,
  locale: Language,
  tablesFolder: string,
): Promise<GivenTable | string> {
  const strings = await loadStrings(locale);
  const describe = (problems: readonly TableProblem[]): string =>
    problems.map((problem) => `${file}: ${describeTableProblem(problem, strings)}`).join("\n");
  const usual = keyTableOf(builtInKeys(readBuiltInTable(tablesFolder), await loadBook(locale)));
  const opened = openBrought({ name: basename(file), path: file }, () => usual);
  if ("problems" in opened) return describe(opened.problems);
  const pack = "loose" in opened ? packOfLoose(opened.loose, usual) : opened;
  const sources: (MediaSource | MediaProblemKind)[] = [];
  const verdicts: (MediaSource | MediaProblemKind)[] = [];
  for (const { read } of pack.files) {
    const found = read();
    const source = typeof found === "string" ? found : withoutBytes(found, read);
    sources.push(source);
    verdicts.push(typeof found === "string" ? found : (problemInHeader(found) ?? source));
  }
  const reading = rowsWithCopies(pack, sources);
  if ("problems" in reading) return describe(reading.problems);
  const judged = rowsWithCopies(pack, verdicts);
  return {
    listing: pack.entries.map(({ row }) => lineOf(row)).join("\n"),
    rows: reading.rows,
    keyless: reading.keyless ?? [],
    media: sources.filter((source) => typeof source === "object"),
    lost: describe("problems" in judged ? judged.problems : (judged.lost ?? [])),
  };
}
