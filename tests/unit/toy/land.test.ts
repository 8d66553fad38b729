import fc from "fast-check";
import { expect, test } from "vitest";
import type { Point } from "#app/base";
import { habitatAt, isInside, landFor } from "#app/land";
import { figuresAt, isAtRest, landAsleep } from "#app/toy";
import { overlapOf } from "../../../app/toy/homes";
import {
  anyPlay,
  drag,
  landWith,
  newPlayer,
  play,
  setupOf,
  touch,
  UPRIGHT,
  WIDE,
  type Player,
} from "./player";

const ASPECTS = [WIDE, UPRIGHT, 4 / 3, 1, 21 / 9];
const LAND = landFor(WIDE);
const figuresOf = ({ toy, nowMs }: Player) => figuresAt(toy, nowMs);
const find = (player: Player, name: string) =>
  figuresOf(player).find(({ who }) => who.picture?.includes(name));
const picturesOf = ({ toy }: Player) => toy.sprites.map(({ picture }) => picture);
const noisesOf = (player: Player) => player.sounds("noise").map(({ name }) => name);

function middleOf(player: Player, name: string): Point {
  const { x, y, lift, size } = find(player, name)!.stance;
  return { x, y: y - lift - 0.45 * size };
}

/** The stances of one picture, frame by frame, until the toy is at rest. That must be within five seconds. */
function watch(player: Player, name: string) {
  const stances = [];
  for (const startMs = player.nowMs; !isAtRest(player.toy, player.nowMs); player.wait(17)) {
    expect(player.nowMs - startMs).toBeLessThan(5000);
    stances.push(
      ...figuresOf(player).flatMap(({ who, stance }) => (who.picture?.includes(name) ? stance : [])),
    );
  }
  return stances;
}

test.for(ASPECTS)("at an aspect of %f, each kind goes to where it lives", (aspect) => {
  const land = landFor(aspect);
  const player = landWith(["whale", "train", "car", "owl", "kite", "dog", "mummy.webp"], { land });
  const habitats = player.toy.sprites.map(({ move }) => habitatAt(land, move.to));
  expect(habitats).toEqual(["pond", "rails", "road", "tree", "sky", "grass", "grass"]);
  for (const [habitat, spots] of Object.entries(land.spots))
    expect(spots.map((spot) => habitatAt(land, spot))).toEqual(spots.map(() => habitat));
});

test("an elephant is larger than a mouse and an apple, and whoever is nearer is larger and in front", () => {
  const player = landWith(["apple", "elephant", "mouse"]);
  const sizeOf = (name: string) => find(player, name)!.stance.size;
  expect(sizeOf("elephant")).toBeGreaterThan(1.6 * Math.max(sizeOf("mouse"), sizeOf("apple")));
  const far = sizeOf("mouse");
  drag(player, middleOf(player, "mouse"), { x: 0.9, y: 0.94 });
  player.wait(1000);
  expect(sizeOf("mouse")).toBeGreaterThan(far);
  expect(figuresOf(player).at(-1)?.who.picture).toBe(":mouse:");
});

test("the sun's and the moon's keys make them shine, and let out no second one", () => {
  const player = landWith([], {}, ["sun", "moon"]);
  for (const code of ["F1", "F2"]) player.press([code]);
  expect(player.toy.effects).toMatchObject([LAND.sun, LAND.moon].map(({ x }) => ({ name: "shine", x })));
  expect(player.toy.sprites).toEqual([]);
});

test("food stays while nobody is there to eat it, and a thing that nobody eats always does", () => {
  const player = landWith(["apple", "dog", "violin", "leaf"]);
  for (const name of ["violin", "leaf"]) touch(player, middleOf(player, name));
  player.wait(5000);
  expect(picturesOf(player)).toEqual([":apple:", ":dog:", ":violin:", ":leaf:"]);
});

test.for([false, true])(
  "whoever likes a food most eats it with a crunch, and is glad (calm: %s)",
  (isCalm) => {
    const player = landWith(["rabbit", "horse", "dog"], { isCalm }, ["carrot"]);
    player.press(["F4"]);
    const poses = watch(player, "rabbit").map(({ pose }) => pose);
    expect(poses.indexOf("glad", poses.lastIndexOf("eat") - 1)).toBeGreaterThan(poses.indexOf("eat"));
    expect([poses.includes("eat"), find(player, "rabbit")?.stance.pose]).toEqual([true, "stand"]);
    expect([noisesOf(player), player.sounds("voice").at(-1)?.row.code]).toEqual([["crunch"], "F1"]);
    expect(picturesOf(player)).toEqual([":rabbit:", ":horse:", ":dog:"]);
  },
);

test("food that is touched is eaten, by a family's photo too, but not if the touch is cancelled", () => {
  const player = landWith(["cake", "mummy.webp"]);
  const { x, y } = middleOf(player, "cake");
  player.point("down", x / WIDE, y);
  player.point("cancel", x / WIDE, y);
  player.wait(5000);
  expect(picturesOf(player)).toHaveLength(2);
  touch(player, { x, y });
  player.wait(5000);
  expect([picturesOf(player), noisesOf(player)]).toEqual([["mummy.webp"], ["crunch"]]);
});

test("food that is brought to somebody is theirs, whoever likes it more", () => {
  const player = landWith(["carrot", "rabbit", "lion"]);
  drag(player, middleOf(player, "carrot"), middleOf(player, "lion"));
  expect(watch(player, "lion").map(({ pose }) => pose)).toContain("eat");
});

test("a walker goes round the pond", () => {
  for (const from of [
    { x: 1.6, y: 0.9 },
    { x: 1.65, y: 0.62 },
    { x: 1.05, y: 0.8 },
  ]) {
    for (const to of [
      { x: 1.5, y: 0.67 },
      { x: 0.8, y: 0.8 },
    ]) {
      const player = landWith(["apple", "dog"]);
      drag(player, middleOf(player, "apple"), to);
      player.wait(2000);
      drag(player, middleOf(player, "dog"), from);
      player.wait(2000);
      touch(player, middleOf(player, "apple"));
      const steps = watch(player, "dog");
      expect(steps.filter((step) => isInside(LAND.pond, step, -0.005))).toEqual([]);
      expect(picturesOf(player)).toEqual([":dog:"]);
    }
  }
});

test("a finger that rests on somebody picks them up, and lets go by itself", () => {
  const player = landWith(["dog"]);
  const { x, y } = middleOf(player, "dog");
  player.point("down", x / WIDE, y);
  player.wait(900);
  expect(find(player, "dog")?.stance.pose).toBe("carried");
  player.wait(4100);
  expect([isAtRest(player.toy, player.nowMs), find(player, "dog")?.stance.pose]).toEqual([true, "stand"]);
});

test.for([false, true])(
  "somebody stays where they are put down, or falls from the sky (calm: %s)",
  (isCalm) => {
    const player = landWith(["dog"], { isCalm });
    for (const [to, ground] of [
      [{ x: 1, y: 0.9 }, "road"],
      [{ x: 1.6, y: 0.2 }, "grass"],
    ] as const) {
      drag(player, middleOf(player, "dog"), to);
      player.wait(2000);
      expect(find(player, "dog")).toMatchObject({ ground, stance: { x: expect.closeTo(to.x), lift: 0 } });
    }
    expect([player.toy.ribbons, player.sounds("harp")]).toEqual([[], []]);
  },
);

test.for([
  ["duck", "pond", ["splash"]],
  ["cat", "grass", ["splash", "patter"]],
  ["mummy.webp", "grass", ["splash", "patter"]],
] as const)("after a splash in the pond, %s ends up on the %s", ([name, ground, noises]) => {
  const player = landWith([name]);
  drag(player, middleOf(player, name), { x: LAND.pond.x - 0.1, y: LAND.pond.y });
  expect(watch(player, name).some((stance) => isInside(LAND.pond, stance))).toBe(true);
  expect([find(player, name)?.ground, noisesOf(player)]).toEqual([ground, noises]);
});

test.for(["car", "train", "plane"])(
  "somebody rides on a %s, its key drives them across, and they can be lifted off",
  (name) => {
    const player = landWith([name, "cat"]);
    drag(player, middleOf(player, "cat"), middleOf(player, name));
    player.wait(2000);
    expect(player.toy.sprites).toMatchObject([{ rider: { picture: ":cat:" } }]);
    const { x } = find(player, "cat")!.stance;
    player.press(["F1"]);
    const ride = watch(player, "cat").map((stance) => stance.x);
    expect([Math.min(...ride) < 0, Math.max(...ride) > WIDE, find(player, "cat")?.stance.x]).toEqual([
      true,
      true,
      x,
    ]);
    drag(player, middleOf(player, "cat"), { x: 0.7, y: 0.75 });
    player.wait(2000);
    expect(player.toy.sprites.map(({ picture, rider }) => [picture, rider])).toEqual([
      [`:${name}:`, undefined],
      [":cat:", undefined],
    ]);
  },
);

test("with no dragging, a tap on a vehicle calls a rider, and the next drives it", () => {
  const player = landWith(["bus", "mummy.webp"]);
  touch(player, middleOf(player, "bus"));
  player.wait(2000);
  expect(player.toy.sprites).toMatchObject([{ rider: { picture: "mummy.webp" } }]);
  touch(player, middleOf(player, "bus"));
  expect(watch(player, "mummy").some(({ x }) => x < 0 || x > WIDE)).toBe(true);
});

test("the tree drops an apple, the pond ripples and a cloud rains, and none of them plays a key", () => {
  const player = newPlayer();
  for (const place of [LAND.tree, LAND.pond, ...LAND.clouds]) touch(player, place);
  expect(player.toy.effects.map(({ name }) => name)).toEqual(["ripple", "shower", "shower"]);
  const fall = watch(player, "apple");
  expect([habitatAt(LAND, fall[0]), find(player, "apple")?.ground]).toEqual(["tree", "grass"]);
  expect([player.toy.card, noisesOf(player)]).toEqual([undefined, ["rustle", "bubbles", "patter", "patter"]]);
});

test("whatever hands do, nothing covers the card", () => {
  fc.assert(
    fc.property(fc.constantFrom(...ASPECTS), anyPlay, (aspect, bursts) => {
      const land = landFor(aspect);
      const { left, right, bottom } = land.card;
      const covering: unknown[] = [];
      const player = newPlayer(setupOf({ land }), () => {
        covering.push(
          ...figuresOf(player).filter(
            ({ stance: { x, y, lift, size } }) =>
              x + size / 2 > left * aspect &&
              x - size / 2 < right * aspect &&
              y - lift - size < bottom - 1e-9,
          ),
        );
      });
      play(player, bursts);
      player.wait(2000);
      expect(covering).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test("pictures that keys let out never come to rest in a pile", () => {
  const keys = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => `Key${letter}`);
  fc.assert(
    fc.property(
      fc.constantFrom(...ASPECTS),
      fc.array(fc.constantFrom(...keys), { minLength: 40 }),
      (aspect, codes) => {
        const player = newPlayer(setupOf({ land: landFor(aspect) }));
        for (const code of codes) {
          player.press([code]);
          player.wait(150);
        }
        player.wait(5000);
        const rests = player.toy.sprites.map(({ move }) => move.to);
        const overlaps = rests.flatMap((one, index) =>
          rests.slice(0, index).map((other) => overlapOf(one, other)),
        );
        expect(Math.max(...overlaps)).toBeLessThanOrEqual(0.25);
      },
    ),
    { numRuns: 8 },
  );
});

test("at dusk the animals fall asleep one by one, and one that is touched wakes for a moment", () => {
  const player = landWith(["dog", "cat", "duck", "owl", "pig", "violin"]);
  const asleep = () => figuresOf(player).filter(({ stance }) => stance.pose === "sleep").length;
  const counts = Array.from({ length: 25 }, (_, step) => {
    player.send({ type: "setup", setup: { ...player.toy.setup, dusk: step / 24 } });
    return asleep();
  });
  expect([...new Set(counts)]).toEqual([0, 1, 2, 3, 4, 5]);
  touch(player, middleOf(player, "dog"));
  player.wait(100);
  expect(asleep()).toBe(4);
  player.wait(2000);
  expect(asleep()).toBe(5);
});

test.for(ASPECTS)(
  "at an aspect of %f, the rest screen has the child's own animals asleep, and is never empty",
  (aspect) => {
    const { toy } = landWith(["lion"], { land: landFor(aspect) });
    const [own, ...others] = landAsleep(toy.setup, toy).sprites;
    expect(own.move.to).toEqual(toy.sprites[0].move.to);
    expect(others.length).toBeGreaterThanOrEqual(4);
    const poses = figuresAt(landAsleep(setupOf({ look: "contrast" }), undefined), 0).map(
      ({ stance }) => stance.pose,
    );
    expect(new Set(poses)).toEqual(new Set(["sleep"]));
  },
);

test.for(["elephant", "zebra", "dog"])("a carried %s keeps up with a quick hand and a slow one", (name) => {
  const lags = [25, 50, 120].flatMap((steps) => {
    const player = landWith([name]);
    const from = find(player, name)!.stance;
    const y = from.y - from.size / 2;
    player.point("down", from.x / WIDE, y);
    return Array.from({ length: steps }, (_, step) => {
      const x = from.x + (step + 1) / steps;
      player.point("move", x / WIDE, y);
      player.wait(22);
      return x - player.toy.sprites[0].move.to.x;
    });
  });
  expect(Math.max(...lags)).toBeLessThan(0.2);
});

test.for([false, true])(
  "with calm mode %s, a finger that stays on an animal over the pond still leaves the toy at rest in five seconds",
  (isCalm) => {
    const player = landWith(["dog"], { isCalm });
    const from = middleOf(player, "dog");
    player.point("down", from.x / WIDE, from.y);
    player.point("move", LAND.pond.x / WIDE, LAND.pond.y);
    player.wait(5000);
    expect([noisesOf(player).includes("splash"), isAtRest(player.toy, player.nowMs)]).toEqual([true, true]);
  },
);
