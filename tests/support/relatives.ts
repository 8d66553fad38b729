import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { App } from "./app";

const RELATIVES = [
  ["Mummy", "woman-curly-hair-medium", "#ffd9a8"],
  ["Daddy", "man-beard-medium-light", "#bfe3ff"],
  ["Grandma", "old-woman-medium", "#e3d2ff"],
  ["Grandpa", "old-man-medium-light", "#c9ecc0"],
  ["Auntie", "woman-red-hair-light", "#ffd0dc"],
  ["Rex", "dog-face", "#fff1a8"],
];

/** Drawings that stand in for a family's photos, as files named after them. The app's own Chromium draws them. */
export async function relativesIn(folder: string, app: App) {
  const iconsFile = createRequire(import.meta.url).resolve("@iconify-json/fluent-emoji-flat/icons.json");
  const { icons } = JSON.parse(readFileSync(iconsFile, "utf8"));
  const files: string[] = [];
  for (const [name, icon, colour] of RELATIVES) {
    const shapes = Array.from(
      (icons[icon].body as string).matchAll(/<path fill="(#\w+)"[^>]*? d="([^"]+)"/g),
      ([, fill, path]) => [fill, path],
    );
    const base64 = await app.page.evaluate<string>(`(async () => {
      const pen = new OffscreenCanvas(800, 800).getContext("2d");
      Object.assign(pen, { fillStyle: "${colour}" }).fillRect(0, 0, 800, 800);
      pen.setTransform(20, 0, 0, 20, 80, 80);
      for (const [fillStyle, path] of ${JSON.stringify(shapes)}) Object.assign(pen, { fillStyle }).fill(new Path2D(path));
      return new Uint8Array(await (await pen.canvas.convertToBlob()).arrayBuffer()).toBase64();
    })()`);
    files.push(join(folder, `${name}.png`));
    writeFileSync(files.at(-1)!, Buffer.from(base64, "base64"));
  }
  return files;
}
