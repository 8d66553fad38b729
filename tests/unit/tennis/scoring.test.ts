import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  advanceRally,
  callOf,
  handle,
  initialState,
  isBallInReach,
  score,
  startRally,
  swing,
  winnerOf,
} from "#app/tennis";

const after = (points: string) =>
  Array.from(points).reduce((state, player) => handle(`Player${player}Scores`, state), initialState);

describe("scoring", () => {
  test("an unknown command and an impossible state are errors", () => {
    expect(() => handle("PlayerCScores", initialState)).toThrow("Unknown command: PlayerCScores");
    for (const playerAScore of [-1, 1.5, 4.5, NaN])
      expect(() => score({ playerAScore, playerBScore: 0 })).toThrow("not a tennis score");
  });

  test.for([
    ["", "L-L"],
    ["A", "15-L"],
    ["B", "L-15"],
    ["AB", "15-15"],
    ["ABA", "30-15"],
    ["ABAA", "40-15"],
    ["AAABBB", "Deuce"],
    ["AAABBBA", "Advantage Player A"],
    ["AAABBBAB", "Deuce"],
    ["AAABBBABB", "Advantage Player B"],
    ["AAABBBABBB", "Player B Wins"],
    ["AAAA", "Player A Wins"],
    ["AAABBA", "Player A Wins"],
    ["AAAABBBBBB", "Player A Wins"],
  ])("%j is %s", ([points, call]) => expect(score(after(points))).toBe(call));

  test("the screen gets the call as data", () => {
    expect([callOf(after("AAB")), callOf(after("AAABBBB"))]).toEqual([
      { kind: "points", a: 30, b: 15 },
      { kind: "advantage", player: "B" },
    ]);
  });

  test("every sequence of 16 points is handled, is mirrored by swapping the players, and stops at a win", () => {
    const mirrored = (call) =>
      call
        .replace(/\b[AB]\b/, (name) => (name === "A" ? "B" : "A"))
        .split("-")
        .reverse()
        .join("-");
    const faults: unknown[] = [];
    const calls = new Set();
    function visit(state, swapped, depth) {
      calls.add(score(state));
      if (score(swapped) !== mirrored(score(state))) faults.push(state);
      if (depth === 0) return;
      for (const [command, opposite] of [
        ["PlayerAScores", "PlayerBScores"],
        ["PlayerBScores", "PlayerAScores"],
      ]) {
        const next = handle(command, Object.freeze(state));
        const gained = next.playerAScore + next.playerBScore - state.playerAScore - state.playerBScore;
        if (gained !== (score(state).endsWith("Wins") ? 0 : 1)) faults.push(state);
        visit(next, handle(opposite, swapped), depth - 1);
      }
    }
    visit(initialState, initialState, 16);
    expect(faults).toEqual([]);
    expect(calls.size).toBe(20);
  });
});

describe("the rally", () => {
  const person = (level) => ({ isComputer: false, level });
  const computer = (level) => ({ isComputer: true, level });

  /** Plays one game in steps of 10 ms; `wants` says who swings. */
  function playGame(sides, server, seed, wants) {
    let rally = startRally(sides, server, seed);
    let state = initialState;
    while (!winnerOf(state)) {
      const step = advanceRally(rally, 10);
      rally = step.rally;
      for (const event of step.events) if (event.type === "point") state = handle(event.command, state);
      for (const player of ["A", "B"]) if (wants(rally, player)) rally = swing(rally, player).rally;
    }
    return winnerOf(state);
  }

  test("a swing too early misses, and the player is not ready again when the ball comes", () => {
    let rally = startRally({ A: person("easy"), B: person("easy") }, "A", 1);
    while (!isBallInReach(advanceRally(rally, 100).rally, "B")) rally = advanceRally(rally, 10).rally;
    const early = swing(rally, "B");
    expect(early.events).toEqual([{ type: "miss", player: "B" }]);
    expect(swing(advanceRally(early.rally, 200).rally, "B").events).toEqual([]);
    expect(swing(advanceRally(rally, 200).rally, "B").events).toEqual([
      { type: "hit", player: "B", hits: 2 },
    ]);
  });

  test("a masher, at any speed, loses to somebody who watches the cue, even when serving on easy", () => {
    for (const everyMs of [20, 100, 250, 500]) {
      const wants = (rally, player) =>
        player === "A" ? rally.nowMs % everyMs === 0 : isBallInReach(rally, "B");
      expect(playGame({ A: person("easy"), B: person("normal") }, "A", 1, wants)).toBe("B");
    }
  });

  test("a child on easy who is 400 ms late beats an adult on normal who is 200 ms late", () => {
    const lateMs = { A: 400, B: 200 };
    const wants = ({ flight, nowMs }, player) =>
      flight.to === player && nowMs >= flight.arrivalMs - flight.slackMs + lateMs[player];
    expect(playGame({ A: person("easy"), B: person("normal") }, "B", 1, wants)).toBe("A");
  });

  test("the computer can be beaten, and is better on normal than on easy", () => {
    const seeds = Array.from({ length: 30 }, (_, seed) => seed * 7919);
    expect(playGame({ A: person("easy"), B: computer("normal") }, "B", 1, isBallInReach)).toBe("A");
    const winners = seeds.map((seed) =>
      playGame({ A: computer("easy"), B: computer("normal") }, "A", seed, () => false),
    );
    expect(winners.filter((winner) => winner === "B").length).toBeGreaterThan(20);
  });

  test("the ball speeds up as a rally goes on", () => {
    let rally = startRally({ A: person("normal"), B: person("normal") }, "A", 1);
    const flights = Array.from({ length: 8 }, () => {
      const { flight, nowMs } = rally;
      rally = swing(advanceRally(rally, flight.arrivalMs - nowMs).rally, flight.to).rally;
      return flight.arrivalMs - flight.startMs;
    });
    expect(flights.slice(1).filter((durationMs, index) => durationMs >= flights[index])).toEqual([]);
  });

  test("it plays the same at any frame rate", () => {
    const side = fc.record({ isComputer: fc.boolean(), level: fc.constantFrom("easy", "normal") });
    const swings = fc.array(fc.tuple(fc.integer({ min: 1, max: 3000 }), fc.constantFrom("A", "B")), {
      minLength: 10,
      maxLength: 40,
    });
    fc.assert(
      fc.property(
        side,
        side,
        fc.nat(),
        swings,
        fc.integer({ min: 4, max: 200 }),
        (A, B, seed, swings, frameMs) => {
          function play(stepMs) {
            let rally = startRally({ A, B }, "A", seed);
            const events: unknown[] = [];
            const take = (step) => events.push(...step.events) >= 0 && (rally = step.rally);
            for (const [waitMs, player] of swings) {
              for (let leftMs = waitMs; leftMs > 0; leftMs -= stepMs)
                take(advanceRally(rally, Math.min(leftMs, stepMs)));
              take(swing(rally, player));
            }
            return { rally, events };
          }
          expect(play(frameMs)).toEqual(play(Infinity));
        },
      ),
    );
  });
});
