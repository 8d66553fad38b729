import fc from "fast-check";
import { expect, test } from "vitest";
import { uncoveredParts } from "../../../main/systems/rectangles";

const at = (x, y, width, height) => ({ x, y, width, height });
const holds = (box, x, y) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

test("a window that is a pixel off neither needs a cover nor spares the next monitor one", () => {
  expect(uncoveredParts(at(0, 0, 1536, 864), at(0, 0, 1537, 863))).toEqual([]);
  expect(uncoveredParts(at(1536, 0, 800, 600), at(0, 0, 1537, 863))).toEqual([at(1536, 0, 800, 600)]);
});

test("every point of a monitor is under the window or under one cover, never both", () => {
  const hundreds = (min, max) => fc.integer({ min, max }).map((count) => count * 100);
  const box = fc.record({
    x: hundreds(-3, 3),
    y: hundreds(-3, 3),
    width: hundreds(1, 6),
    height: hundreds(1, 6),
  });
  fc.assert(
    fc.property(box, box, hundreds(-3, 9), hundreds(-3, 9), (monitor, window, x, y) => {
      const covers = uncoveredParts(monitor, window).filter((cover) => holds(cover, x, y));
      expect(covers).toHaveLength(Number(holds(monitor, x, y) && !holds(window, x, y)));
    }),
    { numRuns: 2000 },
  );
});
