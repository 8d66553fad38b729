import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ANIMAL_NAMES,
  animalOf,
  FEET_LINE,
  hasHead,
  isAnimal,
  packShapes,
  PICTURE_NAMES,
  PICTURE_UNITS,
  POSES,
  unpackShapes,
} from "#app/keys";
import { FACES } from "#app/settings";
import { drawCast } from "../../../scripts/cast";
import { boxOf, fill, line, oval, shapesIn, within, type Art } from "../../../scripts/cast/art";

const boxOfPacked = (packed: string) =>
  boxOf(unpackShapes(packed).map(([colour, path]) => fill(colour, path)));

function sidesOf(art: Art) {
  const { left, top, right, bottom } = boxOf(art);
  return [left, top, right, bottom].map((side) => Math.round(side) + 0);
}

describe("packed shapes", () => {
  test.for([-2, 34, NaN])("a point at %d is refused", (x) => {
    expect(() => packShapes([{ colour: "#000000", outlines: [[[x, 0]]] }])).toThrow(RangeError);
  });

  test("nothing unpacks to no shapes", () => expect(unpackShapes("")).toEqual([]));

  test("colours come back exactly, and points to within a fiftieth of a unit", () => {
    const coordinate = fc.double({ min: -1, max: 33, noNaN: true });
    const outline = fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 9 });
    const layer = fc.record({
      colour: fc.constantFrom("#a9714b", "#ff8aa0a8"),
      outlines: fc.array(outline, { minLength: 1, maxLength: 3 }),
    });
    fc.assert(
      fc.property(fc.array(layer, { maxLength: 3 }), (layers) => {
        const shapes = unpackShapes(packShapes(layers));
        expect(shapes.map(([colour]) => colour)).toEqual(layers.map(({ colour }) => colour));
        const wanted = layers.flatMap(({ outlines }) =>
          outlines.flatMap((points) => [...points, points[0]].flat()),
        );
        const found = shapes.flatMap(([, path]) => path.match(/-?[\d.]+/g)!.map(Number));
        expect(found).toHaveLength(wanted.length);
        for (const [index, value] of found.entries())
          expect(Math.abs(value - wanted[index])).toBeLessThan(0.0201);
      }),
    );
  });
});

describe("drawing tools", () => {
  test.for(["M0 0a1 1 0 0 0 2 0", "M0 0L1"])("the path %s is refused", (path) => {
    expect(() => fill("#000000", path)).toThrow("Cannot read");
  });

  test("a concave mark on a concave shape is refused", () => {
    const arrow = fill("#000000", "M0 0 10 5 20 0 10 20z");
    expect(() => within(arrow, arrow)).toThrow("both concave");
  });

  test("a line becomes an outline with round ends, which tapers", () => {
    expect(sidesOf(line("#000000", "M0 0H40", 10, 4))).toEqual([-5, -5, 42, 5]);
  });

  test("a mark is cut to its shape, and one that misses is left out", () => {
    const disc = oval("#000000", 0, 0, 20);
    expect(sidesOf(within(disc, fill("#ffffff", "M0-50H50V50H0z")))).toEqual([0, -20, 20, 20]);
    expect(shapesIn(within(disc, oval("#ffffff", 60, 0, 5)))).toEqual([]);
  });
});

describe("the cast", () => {
  const { animals, heads } = drawCast();

  test("a thing is not an animal, and nor is a name that every object has", () => {
    expect([animalOf("apple"), isAnimal("constructor"), hasHead("constructor")]).toEqual([
      undefined,
      false,
      false,
    ]);
  });

  test.for(ANIMAL_NAMES)("%s eats pictures of things", (name) => {
    const { food } = animalOf(name)!;
    expect(food.length).toBeGreaterThan(0);
    expect(food.filter((each) => !PICTURE_NAMES.includes(each) || isAnimal(each))).toEqual([]);
  });

  test.for(ANIMAL_NAMES)("%s has seven different poses, each in its square and on the ground", (name) => {
    expect(new Set(POSES.map((pose) => animals[name][pose])).size).toBe(7);
    for (const pose of POSES) {
      const { left, top, right, bottom } = boxOfPacked(animals[name][pose]);
      expect(Math.min(left, top, PICTURE_UNITS - right), pose).toBeGreaterThan(0);
      expect(Math.abs(bottom - FEET_LINE * PICTURE_UNITS), pose).toBeLessThan(0.15);
    }
    const { left, top, right, bottom } = boxOfPacked(animals[name].stand);
    expect(Math.max(right - left, bottom - top)).toBeGreaterThan(30);
  });

  test("no two animals look the same", () => {
    expect(new Set(ANIMAL_NAMES.map((name) => animals[name].stand)).size).toBe(ANIMAL_NAMES.length);
  });

  test.for(Object.entries(heads))("the head of %s is in its square, and can shut its eyes", ([, head]) => {
    const { left, top, right, bottom } = boxOfPacked(head.face);
    expect(Math.min(left, top, PICTURE_UNITS - right, PICTURE_UNITS - bottom)).toBeGreaterThan(0);
    expect(head.asleep).not.toBe(head.awake);
  });

  test("every face that a child can choose has a head and a body", () => {
    expect(FACES.filter((face) => !hasHead(face) || !isAnimal(face))).toEqual([]);
  });
});

test("every picture that a release could store is still there", () => {
  const released = readFileSync("tests/fixtures/releases/f97d43e/pictures.txt", "utf8").trim().split("\n");
  expect(released.length).toBeGreaterThan(150);
  expect(PICTURE_NAMES).toEqual(expect.arrayContaining(released));
});
