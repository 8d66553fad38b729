import { closeSync, openSync, readSync, statSync } from "node:fs";
import { writeFile } from "atomically";
import type { TableProblem } from "#app/toy";
import { codeOf } from "../errors";
import { MAX_TABLE_BYTES, readPack, readZip, type PackReading } from "./pack";
import type { UsualKeys } from "./parse";
import { isZip } from "./zip";

/** A position of `null` reads from the start without seeking, which a pipe cannot do. */
function readPart(file: string, position: number | null, limit: number): Buffer {
  const buffer = Buffer.allocUnsafe(limit);
  const descriptor = openSync(file, "r");
  try {
    let length = 0;
    for (let count = 1; count > 0 && length < limit; length += count) {
      count = readSync(
        descriptor,
        buffer,
        length,
        limit - length,
        position === null ? null : position + length,
      );
    }
    return buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

/** A large zip stays on the disk, and each of its files is read when it is asked for. */
export function readPackFile(file: string, usual: UsualKeys): PackReading {
  try {
    const start = readPart(file, null, MAX_TABLE_BYTES + 1);
    if (isZip(start) && start.length > MAX_TABLE_BYTES)
      return readZip({ size: statSync(file).size, read: (at, length) => readPart(file, at, length) }, usual);
    const reading = readPack(start, usual);
    // Such as the web page that a failed download leaves under the zip's name.
    const isMisnamed = "problems" in reading && !isZip(start) && /\.zip$/i.test(file);
    return isMisnamed ? { problems: [{ kind: "notTable" }] } : reading;
  } catch (error) {
    return { problems: [{ kind: "unreadable", detail: codeOf(error) }] };
  }
}

/** Resolves to what went wrong, if anything did. */
export async function writeTableFile(file: string, content: string | Uint8Array): Promise<TableProblem[]> {
  try {
    await writeFile(file, content, { timeout: 1000 });
    return [];
  } catch (error) {
    return [{ kind: "unwritable", detail: codeOf(error) }];
  }
}
