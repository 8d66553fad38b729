import { expect, test } from "vitest";
import { isStroke, spineOf, STAMP_SIDE, visibleMarks, type Dab } from "#app/paint";
import { seededRandom, type Point } from "#app/base";
import { crowdedPage } from "../../support/paint";

/** Leaning, off centre and with a gap, so that a row or a side which is mixed up shows. */
const SOLID = Array.from({ length: 50 }, (_, row) =>
  row < 5 || row === 30 ? { left: 0, right: 0 } : { left: 2 * row - 105, right: row + 20 },
);
function isSolid(dx: number, dy: number) {
  const { left, right } = SOLID[Math.floor(dy / 4 + 25)] ?? { left: 0, right: 0 };
  return dx > left && dx < right;
}

const isUnder = (dabs: readonly Dab[], at: Point) =>
  dabs.some(({ x, y, radius }) => (x - at.x) ** 2 + (y - at.y) ** 2 <= radius ** 2);

test("a spine runs from a stroke's first point to its last, in short pieces, and rounds its corners", () => {
  const spine = spineOf({ paint: "red", points: [0, 0, 10, 300, 0, 20, 300, 300, 30] });
  expect(spine[0]).toEqual({ x: 0, y: 0, radius: 10 });
  expect(Object.values(spine.at(-1)!).map(Math.round)).toEqual([300, 300, 30]);
  const pieces = spine.slice(1).map(({ x, y }, at) => [x - spine[at].x, y - spine[at].y]);
  expect(Math.max(...pieces.map(([x, y]) => Math.hypot(x, y)))).toBeLessThan(20);
  const headings = pieces.map(([x, y]) => Math.atan2(y, x));
  expect(Math.max(...headings.slice(1).map((heading, at) => Math.abs(heading - headings[at])))).toBeLessThan(
    0.2,
  );
});

test("a tremor is ironed out", () => {
  const points = Array.from({ length: 30 }, (_, at) => [12 * at, at % 2 ? 505 : 495, 20]).flat();
  const middle = spineOf({ paint: "red", points }).slice(5, -5);
  expect(Math.max(...middle.map(({ y }) => Math.abs(y - 500)))).toBeLessThan(1);
});

test("leaving out what is hidden changes no place on a crowded page, and leaves out most of it", () => {
  const painting = crowdedPage(1500);
  const all = painting.marks.map((mark) => (isStroke(mark) ? { ...mark, runs: [spineOf(mark)] } : mark));
  const visible = visibleMarks(painting, () => SOLID);
  /** The stamps that lie over a place, from the top down, as far as the first mark that is opaque there. */
  function showing(marks: typeof visible, at: Point) {
    const seen: unknown[] = [];
    for (const mark of marks.toReversed()) {
      if (!("runs" in mark)) {
        if (Math.max(Math.abs(mark.x - at.x), Math.abs(mark.y - at.y)) <= STAMP_SIDE / 2) seen.push(mark);
        if (isSolid(at.x - mark.x, at.y - mark.y)) return seen;
      } else if (mark.runs.some((run) => isUnder(run, at))) return [...seen, mark.points];
    }
    return seen;
  }
  const random = seededRandom(1);
  for (let place = 0; place < 1500; place++) {
    const at = { x: random() * painting.width, y: random() * painting.height };
    expect(showing(visible, at)).toEqual(showing(all, at));
  }
  const dabsOf = (marks: typeof visible) =>
    marks.flatMap((mark) => ("runs" in mark ? mark.runs.flat() : [])).length;
  expect(dabsOf(visible)).toBeLessThan(dabsOf(all) / 2);
});
