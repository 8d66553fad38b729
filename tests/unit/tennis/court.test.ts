import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  advanceRally,
  castOf,
  charactersFor,
  firstShot,
  followRally,
  handle,
  initialState,
  isBallInReach,
  OPENING_SCENE,
  PLAYERS,
  pointsNeeded,
  sceneAt,
  startRally,
  swing,
  type Level,
  type Scene,
  type Sides,
  type Spot,
} from "#app/tennis";

const sidesOf = (a: "person" | "computer", b: typeof a, level: Level = "easy"): Sides => ({
  A: { isComputer: a === "computer", level },
  B: { isComputer: b === "computer", level },
});

describe("who plays", () => {
  const children = ["1", "2", "3"].map((id) => ({ id, face: ":bear:" }));
  const family = { child: children[1], children };
  const idsOf = (...given: Parameters<typeof castOf>) => PLAYERS.map((player) => castOf(...given)[player].id);
  const two = sidesOf("person", "person");

  test("a partner who has been removed, or is the child, gives way to another", () => {
    for (const partnerId of ["child 9", "child 2", "computer", ""])
      expect(idsOf(two, partnerId, family)).toEqual(["child 2", "child 1"]);
    expect(idsOf(two, "child 1", { ...family, children: [family.child] })).toEqual(["child 2", "rabbit"]);
  });

  test("the only person on the court is the child, on either side", () => {
    expect(idsOf(sidesOf("person", "computer"), "cat", family)).toEqual(["child 2", "computer"]);
    expect(idsOf(sidesOf("computer", "person"), "cat", family)).toEqual(["computer", "child 2"]);
  });

  test("a brother, a sister or a guest can be chosen", () => {
    const offered = charactersFor("B", two, family).map(({ id }) => id);
    expect(offered).toEqual(["computer", "child 1", "child 3", "rabbit", "cat"]);
    expect(offered.slice(1).map((id) => idsOf(two, id, family)[1])).toEqual(offered.slice(1));
  });
});

test.for([
  ["", 4, 4],
  ["AAA", 1, 5],
  ["AAABBB", 2, 2],
  ["AAABBBABABB", 3, 1],
  ["AAAA", 0, 6],
] as const)("after %j the players need %i and %i points in a row", ([points, a, b]) => {
  const state = Array.from(points).reduce(
    (before, each) => handle(`Player${each}Scores`, before),
    initialState,
  );
  expect(PLAYERS.map((player) => pointsNeeded(state, player))).toEqual([a, b]);
});

describe("running to the ball", () => {
  const FRAME_MS = 16;
  const distance = (from: Spot, to: Spot) => Math.hypot(from.along - to.along, from.across - to.across);

  /** Twenty seconds of a rally together, in which A swings as the ball meets the racket. */
  function play(seed: number, level: Level, isCalm: boolean) {
    let rally = startRally(sidesOf("person", "computer", level), "B", seed, "together");
    let shot = firstShot(rally, OPENING_SCENE);
    const frames: Scene[] = [];
    const misses: number[] = [];
    while (rally.nowMs < 20_000) {
      rally = advanceRally(rally, FRAME_MS).rally;
      shot = followRally(shot, rally, isCalm);
      const scene = sceneAt(shot, rally.nowMs);
      frames.push(scene);
      if (!isBallInReach(rally, "A") || rally.nowMs < rally.flight.arrivalMs) continue;
      const { ball, players } = sceneAt(shot, rally.flight.arrivalMs);
      misses.push(distance(ball, players.A) + Math.abs(ball.height - 1));
      rally = swing(rally, "A").rally;
    }
    return { frames, misses };
  }

  test("the racket is always where the ball arrives, and nobody jumps or leaves the court", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom<Level>("easy", "normal"), (seed, level) => {
        const { frames, misses } = play(seed, level, false);
        expect(misses.length).toBeGreaterThan(2);
        expect(Math.max(...misses)).toBeLessThan(1e-9);
        const paths = [
          frames.map(({ ball }) => ball),
          ...PLAYERS.map((each) => frames.map(({ players }) => players[each])),
        ];
        for (const path of paths) {
          const widest = Math.max(...path.map(({ across }) => Math.abs(across)));
          expect([widest > 0.3, widest < 1]).toEqual([true, true]);
          expect(Math.max(...path.slice(1).map((spot, at) => distance(spot, path[at])))).toBeLessThan(0.1);
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test("in calm mode the ball comes to players who stand still", () => {
    const { frames, misses } = play(7, "easy", true);
    expect(frames.map(({ players }) => players)).toEqual(frames.map(() => OPENING_SCENE.players));
    expect([misses.length > 2, Math.max(...misses) < 1e-9]).toEqual([true, true]);
  });
});
