import fc from "fast-check";
import { expect, test } from "vitest";
import { spendBudget, UNUSED_BUDGET, type Change, type FlashBudget, type Priority } from "#app/flash";
import { coloursOfKey } from "#app/keys";
import { stableHash } from "#app/base";
import { landFor } from "#app/land";
import { figuresAt, ribbonWidthOf, stanceAt, type ToyState } from "#app/toy";
import { flashesIn, type Frame } from "../../support/flashes";
import { anyPlay, newPlayer, play, setupOf, UPRIGHT, WIDE } from "./player";

const THIRD = { left: 0, top: 0, right: 1 / 3, bottom: 1 / 3 };

/** How many such changes are let through, when one is asked for every `gapMs`. */
function allowed(box: Change["box"], priority: Priority, gapMs: number, start: FlashBudget = UNUSED_BUDGET) {
  let [budget, count] = [start, 0];
  for (let atMs = 0; atMs < 1000; atMs += gapMs) {
    const booked = spendBudget(budget, [{ box, atMs, count: 1 }], priority, atMs);
    if (booked) [budget, count] = [booked, count + 1];
  }
  return { budget, count };
}

test("a strobe over a third by third is refused after three changes, and a small one is not", () => {
  expect(allowed(THIRD, "answer", 50).count).toBe(3);
  expect(allowed({ ...THIRD, right: 1 / 36 }, "answer", 50).count).toBe(20);
});

test("a busy place leaves the rest of the screen free, and is free again later", () => {
  const { budget } = allowed(THIRD, "answer", 50);
  const far = { left: 2 / 3, top: 2 / 3, right: 1, bottom: 1 };
  expect(allowed(far, "answer", 50, budget).count).toBe(3);
  const later = spendBudget(budget, [{ box: THIRD, atMs: 2500, count: 1 }], "decoration", 2500)!;
  expect(later.size, "old periods are dropped").toBeLessThanOrEqual(5);
});

test("changes that are planned for later count against those asked for now", () => {
  const planned = [600, 700, 800].map((atMs) => ({ box: THIRD, atMs, count: 1 }));
  expect(allowed(THIRD, "answer", 50, spendBudget(UNUSED_BUDGET, planned, "answer", 0)).count).toBe(0);
});

test("decoration leaves room for an answer", () => {
  const box = { ...THIRD, right: 0.1 };
  const { budget } = allowed(box, "decoration", 20);
  expect(allowed(box, "decoration", 20, budget).count).toBe(0);
  expect(allowed(box, "answer", 20, budget).count).toBeGreaterThan(0);
});

const [DARK, LIGHT, GRASS] = [0x202020, 0xffffff, 0xb1dd8b];
/** Where the rings meet, as shares of the radius. */
const RINGS = { plain: [0.18, 0.65], detailed: [0.5, 0.8], striped: [0.2, 0.4, 0.6, 0.8] };

/**
 * Draws the toy with no help from the budget's sums. Each picture is a disc of dark and light rings, which has about as
 * many edges as its kind says. Each card is a different pattern of dark blocks.
 */
function draw(toy: ToyState, nowMs: number, columns: number, rows: number) {
  const { land } = toy.setup;
  const colours = new Uint32Array(columns * rows).fill(GRASS);
  if (toy.card) {
    const sky = parseInt(coloursOfKey(toy.card.row, "pictures", toy.setup).background.slice(1), 16);
    colours.fill(sky, 0, Math.round(land.horizon * rows) * columns);
    const blocks = stableHash(toy.card.row.code);
    for (let row = Math.ceil(land.card.top * rows); row < land.card.bottom * rows; row++) {
      for (let column = Math.ceil(land.card.left * columns); column < land.card.right * columns; column++)
        if ((blocks >> (((row >> 2) * 5 + (column >> 2)) % 31)) & 1) colours[row * columns + column] = DARK;
    }
  }
  function disc(x: number, y: number, radius: number, colourAt: (share: number) => number | undefined) {
    const step = land.aspect / columns;
    for (
      let row = Math.max(0, Math.ceil((y - radius) * rows));
      row < Math.min(rows, (y + radius) * rows);
      row++
    ) {
      const last = Math.min(columns, (x + radius) / step);
      for (let column = Math.max(0, Math.ceil((x - radius) / step)); column < last; column++) {
        const share = Math.hypot(column * step - x, row / rows - y) / radius;
        if (share < 1) colours[row * columns + column] = colourAt(share) ?? colours[row * columns + column];
      }
    }
  }
  for (const { who, stance: pose } of figuresAt(toy, nowMs)) {
    const rings = who.kind.edges > 6 ? RINGS.striped : who.kind.edges > 4 ? RINGS.detailed : RINGS.plain;
    if (pose.opacity < 0.3) continue;
    disc(pose.x, pose.y - pose.lift - pose.size / 2, 0.44 * pose.size, (share) =>
      rings.filter((radius) => share > radius).length % 2 ? LIGHT : DARK,
    );
  }
  for (const { from, to } of toy.ribbons) {
    for (let along = 0; along <= 1; along += 0.125) {
      const [x, y] = [from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along];
      disc(x, y, ribbonWidthOf(land.aspect) / 2, () => DARK);
    }
  }
  for (const { move } of toy.bubbles) {
    const { x, y, size } = stanceAt(move, nowMs);
    disc(x, y - size / 2, size / 2, (share) => (share > 0.84 ? DARK : undefined));
  }
  return colours;
}

const BLACK_AND_WHITE = [
  { code: "KeyQ", symbol: "Q", colour: "#000000" },
  { code: "KeyD", symbol: "D", colour: "#ffffff" },
];

test("whatever hands do, in any colours, the toy keeps to 2.5 flashes a second, with room to spare", () => {
  const setups = fc.tuple(fc.constantFrom(WIDE, UPRIGHT), fc.constantFrom([], BLACK_AND_WHITE));
  let mostFlashes = 0;
  fc.assert(
    fc.property(setups, anyPlay, ([aspect, ownKeys], bursts) => {
      const [columns, rows] = aspect > 1 ? [96, 54] : [54, 93];
      const frames: Frame[] = [];
      const player = newPlayer(setupOf({ land: landFor(aspect) }, ownKeys), () =>
        frames.push({ atMs: player.nowMs, colours: draw(player.toy, player.nowMs, columns, rows) }),
      );
      play(player, bursts);
      player.wait(1500);
      const { flashes, shareAtThree } = flashesIn(frames, columns);
      mostFlashes = Math.max(mostFlashes, flashes);
      expect(flashes).toBeLessThanOrEqual(2.5);
      expect(shareAtThree).toBeLessThan(0.22);
    }),
    { numRuns: 40, endOnFailure: true },
  );
  expect(mostFlashes, "the plays were lively").toBeGreaterThanOrEqual(2);
});
