import { expect, test } from "vitest";
import {
  advanceRally,
  bestOf,
  isBallInReach,
  newGame,
  PLAYERS,
  startRally,
  stepGame,
  swing,
  winnerOf,
  type Mode,
  type Player,
  type Rally,
  type RallyStep,
  type Sides,
} from "#app/tennis";

const person = { isComputer: false, level: "easy" } as const;
const computer = { isComputer: true, level: "easy" } as const;

function play(mode: Mode, sides: Sides, wants: (rally: Rally, player: Player) => boolean, seed = 1) {
  let game = newGame(mode, sides, 5);
  let rally = startRally(sides, "B", seed, mode);
  function take(step: RallyStep) {
    rally = step.rally;
    game = step.events.reduce(stepGame, game);
  }
  while (!game.isOver && rally.nowMs < 600_000) {
    take(advanceRally(rally, 10));
    for (const player of PLAYERS) if (wants(rally, player)) take(swing(rally, player));
  }
  return game;
}

test("together, a ball that nobody returns ends the game with no count, no winner and the best kept", () => {
  const game = play("together", { A: person, B: person }, () => false);
  expect([game.isOver, game.count, winnerOf(game.score), bestOf(game)]).toEqual([true, 0, undefined, 5]);
  expect(stepGame(game, { type: "hit", player: "A", hits: 9 })).toBe(game);
});

test("the computer never lets its partner down, and a longer rally is the new best", () => {
  for (let seed = 0; seed < 10; seed++) {
    const wants = (rally: Rally, player: Player) => rally.hits <= 40 && isBallInReach(rally, player);
    const game = play("together", { A: person, B: computer }, wants, seed);
    expect([game.count, bestOf(game)]).toEqual([40, 40]);
  }
});

test("two computers drop the ball in the end, and set no best", () => {
  const strong = { isComputer: true, level: "normal" } as const;
  const games = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
    play("together", { A: strong, B: strong }, () => false, seed * 7919),
  );
  expect(games.map((game) => [game.isOver, bestOf(game)])).toEqual(games.map(() => [true, 5]));
  expect(games.some(({ count }) => count > 5)).toBe(true);
});

test("a small child who only drums keeps a rally going together, but loses a match", () => {
  const drums = (rally: Rally, player: Player) => player === "A" && rally.nowMs % 200 === 0;
  expect(play("together", { A: person, B: computer }, drums).count).toBeGreaterThanOrEqual(10);
  const match = play("match", { A: person, B: computer }, drums);
  expect([match.isOver, winnerOf(match.score), match.count]).toEqual([true, "B", 0]);
});
