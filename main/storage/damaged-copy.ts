import { copyFileSync } from "node:fs";
import { basename } from "node:path";
import { stableHash } from "#app/base";

/**
 * Keeps a copy of a damaged file beside it, and gives the copy's name. The name comes from `text`, the file's content,
 * so a file that stays damaged is not copied again at every start. Throws if the copy cannot be made.
 */
export function keepDamaged(path: string, text: string): string {
  const copy = `${path}.damaged-${stableHash(text).toString(16)}`;
  copyFileSync(path, copy);
  return basename(copy);
}
