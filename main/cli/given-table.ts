import { describeTableProblem, loadBook, loadStrings, type Language } from "#app/i18n";
import { builtInKeys } from "#app/letters";
import { keyTableOf, type KeyRow, type MediaProblemKind, type TableProblem } from "#app/toy";
import { readBuiltInTable } from "../key-tables/built-in";
import { readPackFile } from "../key-tables/files";
import { isPastLimit, rowsWithCopies, type NamedFile } from "../key-tables/pack";
import { pictureHeader } from "../media/check-source";
import { UNUSABLE, type MediaSource } from "../media/source";

export interface GivenTable {
  /** With pictures and sounds under the names that the table gives them. */
  readonly written: readonly KeyRow[];
  readonly rows: readonly KeyRow[];
  readonly media: MediaSource[];
  readonly lost: string;
}

/** How the files begin that Chromium can play: WAV, Ogg, FLAC, MP3 with and without tags, MP4 and WebM. */
const SOUND_START = /^(RIFF.{4}WAVE|OggS|fLaC|ID3|\xff[\xe0-\xff]|.{4}ftyp|.\x45\xdf\xa3)/s;
const PICTURE_TYPES = ["jpg", "png", "webp", "gif", "heic", "avif", "bmp", "ico"];

/** With no window there is no decoder to ask, so the command line's report goes by a file's header. */
function looksReadable({ kind, bytes }: MediaSource): boolean {
  return kind === "picture"
    ? PICTURE_TYPES.includes(pictureHeader(bytes)?.type ?? "")
    : SOUND_START.test(String.fromCharCode(...bytes.subarray(0, 12)));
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
  const pack = readPackFile(file, () => usual);
  if ("problems" in pack) return describe(pack.problems);
  const sources: (MediaSource | MediaProblemKind)[] = [];
  const verdicts: (MediaSource | MediaProblemKind)[] = [];
  for (const { read } of pack.files) {
    const found = read();
    const source = typeof found === "string" ? found : withoutBytes(found, read);
    sources.push(source);
    verdicts.push(typeof found === "string" || looksReadable(found) ? source : UNUSABLE[found.kind]);
    if (isPastLimit(source)) break;
  }
  const reading = rowsWithCopies(pack, sources);
  if ("problems" in reading) return describe(reading.problems);
  const judged = rowsWithCopies(pack, verdicts);
  return {
    written: pack.entries.map(({ row }) => row),
    rows: reading.rows,
    media: sources.filter((source) => typeof source === "object"),
    lost: describe("problems" in judged ? judged.problems : (judged.lost ?? [])),
  };
}
