import { readFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { PNG } from "pngjs";
import { CLIP_RATE, wavOf } from "#app/family";
import { keyTableOf } from "#app/keys";
import { readBuiltInTable } from "../../main/family/import/built-in";
import { openBrought } from "../../main/family/import/files";
import { packOfLoose, rowsWithCopies } from "../../main/family/import/pack";
import { ROOT } from "./processes";

export const TABLES_FOLDER = join(ROOT, "resources/key-tables");
export const USUAL = keyTableOf(readBuiltInTable(TABLES_FOLDER));

/** Reads a table or a zip as the app does, short of converting its files. */
export function readTable(content: string | Uint8Array, usual = USUAL, systemLanguage = "en-GB") {
  const opened = openBrought({ name: "keys", bytes: Buffer.from(content) }, () => usual, systemLanguage);
  if ("problems" in opened) return opened;
  const pack = "loose" in opened ? packOfLoose(opened.loose, usual) : opened;
  return rowsWithCopies(
    pack,
    pack.files.map(({ read }) => read()),
  );
}

export const AS_BROUGHT = join(ROOT, "tests/fixtures/as-brought");

export const mediaFixture = (name: string) => readFileSync(join(ROOT, "tests/fixtures/media", name));

export function zipOf(files: Record<string, string | Uint8Array>) {
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
  );
}

export function plainPng(colour: string, width = 40, height = 30) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from(`${colour.slice(1)}ff`, "hex"));
  return PNG.sync.write(png);
}

export function tone(hertz: number, amplitude: number, seconds: number) {
  return Float32Array.from(
    { length: CLIP_RATE * seconds },
    (_, at) => amplitude * Math.sin((2 * Math.PI * hertz * at) / CLIP_RATE),
  );
}

export const joined = (...parts: Float32Array[]) => Float32Array.from(parts.flatMap((part) => [...part]));

/** A tone with a second of silence on each side. */
export function voiceFile(hertz: number, amplitude: number, seconds: number) {
  return wavOf(joined(tone(0, 0, 1), tone(hertz, amplitude, seconds), tone(0, 0, 1)));
}
