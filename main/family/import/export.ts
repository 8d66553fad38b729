import type { KeyRow, Person, TableProblem } from "#app/keys";
import { writeTableFile } from "./files";
import { formatKeyTable } from "./format";
import { makePack, needsZip } from "./pack";

export const needsPack = needsZip;

/** Writes a pack, or a plain table if nobody has a photo or a voice. Resolves to what went wrong, if anything did. */
export async function writeFamilyFile(
  file: string,
  rows: readonly KeyRow[],
  keyless: readonly Person[],
  readCopy: (name: string) => Promise<Uint8Array | undefined>,
): Promise<TableProblem[]> {
  return writeTableFile(
    file,
    needsZip(rows, keyless) ? await makePack(rows, keyless, readCopy) : formatKeyTable(rows, keyless),
  );
}
