/* Sheets of the whole cast, with no labels, drawn by the app's own engine from the files that the page reads. */
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ANIMAL_NAMES, PICTURE_UNITS, POSES, unpackShapes, type HeadShapes } from "#app/keys";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { ROOT } from "../support/processes";

test("sheets of the cast", async () => {
  const app = await launchApp(await startDesktop());
  const read = async (file: string) =>
    JSON.parse(await app.page.evaluate<string>(`fetch("${file}").then((response) => response.text())`));
  const { pictures, heads } = await read("pictures.json");
  const poses = await read("poses.json");

  async function sheet(file: string, drawings: string[], columns: number, sidePx: number, ground: string) {
    const cellPx = Math.round(sidePx * 1.1);
    const { png, emptyCells } = await app.page.evaluate<{ png: string; emptyCells: number }>(`(() => {
      const drawings = ${JSON.stringify(drawings.map(unpackShapes))};
      const canvas = document.createElement("canvas");
      canvas.width = ${columns * cellPx};
      canvas.height = ${Math.ceil(drawings.length / columns) * cellPx};
      const pen = canvas.getContext("2d", { willReadFrequently: true });
      let emptyCells = 0;
      drawings.forEach((shapes, index) => {
        const [x, y] = [index % ${columns}, Math.floor(index / ${columns})].map((cell) => (cell + 0.05) * ${cellPx});
        pen.setTransform(${sidePx / PICTURE_UNITS}, 0, 0, ${sidePx / PICTURE_UNITS}, x, y);
        for (const [colour, path] of shapes) {
          pen.fillStyle = colour;
          pen.fill(new Path2D(path));
        }
        if (!pen.getImageData(x, y, ${sidePx}, ${sidePx}).data.some(Boolean)) emptyCells++;
      });
      pen.resetTransform();
      pen.globalCompositeOperation = "destination-over";
      pen.fillStyle = "${ground}";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      return { png: canvas.toDataURL().split(",")[1], emptyCells };
    })()`);
    mkdirSync(dirname(join(ROOT, file)), { recursive: true });
    writeFileSync(join(ROOT, file), png, "base64");
    expect(emptyCells, file).toBe(0);
  }

  const [cream, grass] = ["#fff8ec", "#b5dd8d"];
  const standing = ANIMAL_NAMES.map((name) => pictures[name]);
  const posed = ANIMAL_NAMES.flatMap((name) => POSES.map((pose) => poses[name][pose] ?? pictures[name]));
  const faces = Object.values<HeadShapes>(heads).flatMap(({ face, awake, asleep }) => [
    `${face}!${awake}`,
    `${face}!${asleep}`,
  ]);
  await sheet("docs/images/cast.png", standing, 11, 130, cream);
  await sheet("screenshots/cast-small.png", standing, 11, 64, grass);
  await sheet("screenshots/cast-poses.png", posed, 2 * POSES.length, 130, grass);
  await sheet("screenshots/cast-heads.png", faces, 14, 130, cream);
});
