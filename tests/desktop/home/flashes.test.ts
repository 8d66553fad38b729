import { expect, test } from "vitest";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { countFlashes } from "../../support/flashes";
import { sleep } from "../../support/processes";

test("an animal at Home jumps when it is pointed at, and none flickers under drummed arrows or a shaken mouse", async () => {
  const desktop = await startDesktop();
  const { input, screen } = desktop;
  // The fewer the tiles, the larger their animals.
  const app = await launchApp(desktop, { settings: { activities: ["toy", "paint", "lights-out"] } });
  const { x, y, width, height } = (await app.button("Paint").boundingBox())!;
  const point = async (tilesAlong: number) => input.move(x + width * (0.5 + tilesAlong), y + height / 2);
  const keeperTop = async () => (await app.button("Paint").locator(".keeper").boundingBox())!.y;
  await point(1);
  await expect.poll(keeperTop).toBeGreaterThan(y - 0.35 * width);
  await point(0);
  await expect.poll(keeperTop).toBeLessThan(y - 0.5 * width);

  const arrows = (turn: number) => input.hold([turn % 2 ? "ArrowLeft" : "ArrowRight"], 10);
  for (const [name, move] of Object.entries({ arrows, mouse: (turn: number) => point(turn % 2) })) {
    for (const gapMs of [130, 260]) {
      const flashes = await countFlashes(screen, async () => {
        for (let turn = 0; turn * gapMs < 1800; turn++) await Promise.all([move(turn), sleep(gapMs)]);
      });
      expect(flashes, `${name}, every ${gapMs} ms`).toBeLessThanOrEqual(2.5);
    }
  }
});
