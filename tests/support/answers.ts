import { readFileSync } from "node:fs";
import { join } from "node:path";
import { colord, extend } from "colord";
import names from "colord/plugins/names";
import { expect } from "vitest";
import { skyFor } from "../../app/keys/sky";
import type { Desktop } from "./desktop";
import { ROOT } from "./processes";

extend([names]);

/** The built-in key table, read without the product's parser. `colour` is Pictures' sky, and `raw` is Flashcards'. */
function tableOnDisk() {
  const lines = readFileSync(join(ROOT, "resources/key-tables/en.tsv"), "utf8").trim().split("\n").slice(1);
  const rows = lines.map((line) => line.split("\t"));
  return Object.fromEntries(
    rows.map(([code, symbol, name]) => {
      const raw = colord(name).toHex();
      return [code, { symbol, name, raw, colour: skyFor(code, raw) }];
    }),
  );
}

export const EN = tableOnDisk();

/** A place that the card, the corners and the land never cover. */
export function backgroundOf({ screen }: Desktop) {
  return screen.pixel(4, Math.round(screen.height / 5));
}

/** Presses a key, and waits until the screen has its colour. */
export async function expectToyAnswers(desktop: Desktop, code: string, colour = EN[code].colour) {
  await desktop.input.press(code);
  await expect.poll(() => backgroundOf(desktop), { interval: 10, message: code }).toBe(colour);
}
