import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  currentGame,
  gameAtLevel,
  GameEngine,
  LEVELS,
  MAX_HISTORY,
  NO_PROGRESS,
  parsePuzzle,
  recordGame,
  RULES,
  starsFor,
  startFreeGame,
} from "#app/lights-out";
import { textOf } from "./boards";

const newGame = (text = "110/101/011") => new GameEngine(parsePuzzle(text));
const stateOf = (game) => [
  textOf(game.grid),
  game.moveCount,
  game.par,
  game.won,
  game.canUndo,
  game.canRedo,
  game.shareCode,
];

function followHints(game) {
  for (let hint = game.hint(); hint; hint = game.hint()) game.press(hint.row, hint.column);
  return game;
}

describe("the engine", () => {
  test("refuses an unsolvable board, and a press off the board changes nothing", () => {
    expect(() => newGame("10")).toThrow("unsolvable");
    const game = newGame();
    const before = stateOf(game);
    expect(() => game.press(3, 0)).toThrow("Row 3 is out of bounds");
    expect(() => game.newGame(parsePuzzle("10"))).toThrow("unsolvable");
    game.undo();
    game.redo();
    game.restart();
    expect(stateOf(game)).toEqual(before);
  });

  test.for([{ at: 5 }, { boards: [] }, { boards: ["nonsense"] }, { history: [[0, "zz", 0]] }])(
    "refuses to restore a save with %j",
    (damage) => {
      expect(() => GameEngine.restore({ ...newGame().save(), ...damage })).toThrow(/saved|share code/);
    },
  );

  test("an undone press does not count, and a new press forgets what could be redone", () => {
    const game = newGame();
    game.press(0, 0);
    game.press(1, 1);
    game.undo();
    expect([game.moveCount, game.canRedo]).toEqual([1, true]);
    game.press(2, 1);
    expect([game.moveCount, game.canRedo]).toEqual([2, false]);
  });

  test.for(["restart", "newGame"])("%s can be undone", (action) => {
    const game = newGame();
    game.press(1, 1);
    const before = stateOf(game).slice(0, 3);
    game[action](parsePuzzle("11/10"));
    expect(game.moveCount).toBe(0);
    game.undo();
    expect(stateOf(game).slice(0, 3)).toEqual(before);
  });

  test("a won board stays won", () => {
    const game = followHints(newGame());
    game.press(1, 1);
    expect([game.won, game.moveCount, game.hint()]).toEqual([true, game.par, null]);
  });

  test("history is bounded", () => {
    const game = newGame();
    for (let press = 0; press < MAX_HISTORY + 50; press++) game.press(1, 1);
    expect([game.save().history.length, game.moveCount]).toEqual([MAX_HISTORY, MAX_HISTORY + 50]);
  });

  test("after any play, a restored game carries on exactly as the original does", () => {
    const action = fc.oneof(
      fc.tuple(fc.nat(2), fc.nat(2)).map(
        ([row, column]) =>
          (game) =>
            game.press(row, column),
      ),
      fc
        .constantFrom("undo", "undo", "redo", "restart", "newGame")
        .map((name) => (game) => game[name](parsePuzzle(LEVELS[50].code))),
    );
    fc.assert(
      fc.property(fc.array(action), fc.array(action), (before, after) => {
        const game = newGame();
        for (const act of before) act(game);
        const restored = GameEngine.restore(JSON.parse(JSON.stringify(game.save())));
        for (const act of after) [game, restored].forEach(act);
        expect(stateOf(restored)).toEqual(stateOf(game));
      }),
    );
  });
});

describe("the levels", () => {
  test("there are at least 60, all different, and hints win each at exactly its par", () => {
    expect(new Set(LEVELS.map(({ code }) => code)).size).toBeGreaterThanOrEqual(Math.max(60, LEVELS.length));
    for (const { code, par } of LEVELS) {
      const game = followHints(newGame(code));
      expect([game.won, game.moveCount, game.par], code).toEqual([true, par, par]);
    }
  });

  test("each rule, and pressing a dark window, first comes in a guided level", () => {
    for (const rule of RULES)
      expect(LEVELS.find((_, index) => gameAtLevel(NO_PROGRESS, index + 1).rule === rule)).toMatchObject({
        par: 1,
        guided: true,
      });
    function needsDarkPress({ code }) {
      const game = newGame(code);
      for (let lit; (lit = game.solution().find(({ row, column }) => game.grid[row][column]));)
        game.press(lit.row, lit.column);
      return !game.won;
    }
    expect(LEVELS.find(needsDarkPress)).toMatchObject({ guided: true });
  });

  test("the shapes behind a seed never change", () => {
    const game = newGame(LEVELS[48].code);
    expect(
      [0, 1, 2].map((column) =>
        game
          .preview(0, column)
          .map(({ row, column }) => `${row}${column}`)
          .join(" "),
      ),
    ).toEqual(["00 01 10 11", "01 02 10 11", "01 02 12"]);
  });
});

describe("progress", () => {
  test("stars are three at par, and never fewer than one", () =>
    expect([4, 5, 10, 11, 999].map((moves) => starsFor(moves, 4))).toEqual([3, 2, 2, 1, 1]));

  test("a worse win never takes a star away, and a won level starts afresh", () => {
    const won = recordGame(NO_PROGRESS, 7, followHints(gameAtLevel(NO_PROGRESS, 7)));
    const replay = gameAtLevel(won, 7);
    expect([currentGame(won).won, replay.won]).toEqual([true, false]);
    replay.press(1, 1);
    expect(recordGame(won, 7, followHints(replay)).stars).toEqual({ 7: 3 });
  });

  test("a level that is left keeps its position and its last twenty steps", () => {
    const game = gameAtLevel(NO_PROGRESS, 30);
    for (let press = 0; press < 101; press++) game.press(0, 0);
    const progress = recordGame(recordGame(NO_PROGRESS, 30, game), 8, gameAtLevel(NO_PROGRESS, 8));
    const resumed = gameAtLevel(progress, 30);
    expect(stateOf(resumed)).toEqual(stateOf(game));
    while (resumed.canUndo) resumed.undo();
    expect(resumed.moveCount).toBe(81);
  });

  test("wandering to other places loses no unfinished game", () => {
    const game = gameAtLevel(NO_PROGRESS, 7);
    game.press(1, 1);
    let progress = startFreeGame(recordGame(NO_PROGRESS, 7, game), parsePuzzle("11/10"));
    progress = startFreeGame(recordGame(progress, 8, gameAtLevel(progress, 8)), parsePuzzle("1"));
    expect(stateOf(gameAtLevel(progress, 7))).toEqual(stateOf(game));
    expect(textOf(GameEngine.restore(progress.waiting![0].game).grid)).toBe("11 10");
  });
});
