import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  applyChange,
  blankPage,
  changeBetween,
  formatChange,
  formatPainting,
  LIMITS,
  markSchema,
  readPainting,
  type Mark,
} from "#app/paint";
import { crowdedPage } from "../../support/paint";

const DOT: Mark = { paint: "red", points: [10, 20, 26] };
const BEAR: Mark = { picture: ":bear:", x: 300, y: 400 };
const LETTER: Mark = { symbol: "Ъ", x: 5, y: 6 };
const page = (...marks: Mark[]) => ({ ...blankPage(1.5), marks });
const TEXT = formatPainting(page(DOT, BEAR, LETTER));

test.for([
  ["an unknown paint", { paint: "mauve", points: [1, 2, 3] }],
  ["no points", { paint: "red", points: [] }],
  ["half a point", { paint: "red", points: [1, 2, 3, 4] }],
  ["a point far off the page", { paint: "red", points: [1e9, 2, 3] }],
  ["a brush of no width", { paint: "red", points: [1, 2, 0] }],
  ["too many points", { paint: "red", points: Array(3 * LIMITS.pointsInStroke + 3).fill(9) }],
  ["a path for a photo", { picture: "../settings.webp", x: 1, y: 1 }],
  ["no place", { picture: ":bear:" }],
  ["nothing to show", { x: 1, y: 1 }],
] as const)("a mark with %s is refused", ([, mark]) =>
  expect(markSchema.safeParse(mark).success).toBe(false),
);

test.for(["", "hello", "[1]", '{"version":1}', '{"version":1,"width":10,"height":1000}'])(
  "%j is no painting",
  (text) => expect(readPainting(text)).toEqual({ kind: "damaged" }),
);

test("a later version is told from damage", () =>
  expect(readPainting('{"version":3,"layers":3}\n')).toEqual({ kind: "newer", version: 3 }));

test("a spoilt line is named, and costs no other mark", () =>
  expect(readPainting(TEXT.replace(":bear:", '"'))).toMatchObject({
    painting: page(DOT, LETTER),
    badLines: [3],
  }));

test("a file that a crash cut short anywhere keeps its whole lines, and is not called damaged", () => {
  for (let length = TEXT.indexOf("\n"); length <= TEXT.length; length++) {
    const cut = TEXT.slice(0, length);
    const whole = [DOT, BEAR, LETTER].slice(0, cut.split("}").length - 2);
    expect(readPainting(cut)).toMatchObject({ painting: page(...whole), badLines: [] });
  }
});

test("the format of version 1 opens, even after an editor has added a BOM and CRLF", () => {
  const lines = [
    '\uFEFF{"version":1,"width":1500,"height":1000}',
    '{"at":0,"paint":"red","points":[10,20,26]}',
    '{"at":1,"symbol":"A","x":1,"y":1}',
    '{"count":1}',
    '{"at":1,"picture":":bear:","x":300,"y":400}',
  ];
  expect(readPainting(`${lines.join("\r\n")}\r\n`)).toMatchObject({
    painting: page(DOT, BEAR),
    badLines: [],
  });
});

test("a painting of version 1 keeps every mark, and is written as version 2, which the release leaves alone", () => {
  const released = readFileSync("tests/fixtures/v1/painting.jsonl", "utf8");
  const reading = readPainting(released);
  const [header, ...marks] = (reading.kind === "painting" ? formatPainting(reading.painting) : "").split(
    "\n",
  );
  expect(header).toBe('{"version":2,"width":1470,"height":1000}');
  expect(marks).toEqual(released.split("\n").slice(1));
});

test("a change that was made for another painting is refused", () => {
  expect(() => applyChange(page(), changeBetween(page(DOT), page(DOT, BEAR)))).toThrow("gap");
  expect(() => applyChange(page(), changeBetween(page(DOT), page(DOT)))).toThrow("gives 0 marks");
});

test("any series of changes, added to a file, reads back as the last state", () => {
  const marks = fc.array(fc.constantFrom(...crowdedPage(6, { mostPoints: 4 }).marks), { maxLength: 6 });
  fc.assert(
    fc.property(fc.array(marks), (states) => {
      let painting = page();
      let text = formatPainting(painting);
      for (const state of states) {
        const change = changeBetween(painting, page(...state));
        text += formatChange(change, painting.marks.length);
        painting = applyChange(painting, change);
        expect(painting).toEqual(page(...state));
      }
      expect(readPainting(text)).toMatchObject({ painting, badLines: [] });
    }),
  );
});
