import { describe, expect, test } from "vitest";
import {
  GameEngine,
  isStuck,
  LEVELS,
  markedCells,
  parsePuzzle,
  startHeadway,
  stepHeadway,
} from "#app/lights-out";

describe("a hint's mark", () => {
  function hinted(hint: "next" | "all") {
    const game = new GameEngine(parsePuzzle(LEVELS[11].code));
    expect(markedCells(game, "none")).toEqual([]);
    const marks = markedCells(game, hint);
    game.countHintedCells(marks);
    return { game, marks };
  }

  test.for([
    ["next", 1],
    ["all", LEVELS[11].par],
  ] as const)("for %s is still there when the saved game is opened", ([hint, count]) => {
    const { game, marks } = hinted(hint);
    const opened = GameEngine.restore(JSON.parse(JSON.stringify(game.save())));
    expect([marks.length, opened.hintsUsed, markedCells(opened, "none")]).toEqual([count, count, marks]);
  });

  test("goes when its window is pressed, is back after Start again, and costs nothing more to ask for", () => {
    const { game, marks } = hinted("next");
    game.press(marks[0].row, marks[0].column);
    expect(markedCells(game, "none")).toEqual([]);
    game.restart();
    expect([markedCells(game, "none"), markedCells(game, "next")]).toEqual([marks, marks]);
  });

  test("is gone, with its cost, in a new try after a win", () => {
    const { game, marks } = hinted("all");
    for (const { row, column } of marks) game.press(row, column);
    game.restart();
    expect([markedCells(game, "none"), game.hintsUsed]).toEqual([[], 0]);
  });
});

describe("a player is stuck", () => {
  const stuckAfter = (distances: number[]) => isStuck(distances.reduce(stepHeadway, startHeadway(3)));
  const ON_AND_OFF = [4, 3, 4, 3, 4, 3, 4, 3, 4, 3];

  test("from the tenth press that gets no nearer than before, until one does", () => {
    expect([ON_AND_OFF.slice(0, 9), ON_AND_OFF, [...ON_AND_OFF, 2]].map(stuckAfter)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("never on a long way that keeps getting nearer", () => {
    expect(stuckAfter([...ON_AND_OFF.slice(0, 8), 2, 3, 4, 3, 2, 1, 2, 3, 4, 5])).toBe(false);
  });
});
