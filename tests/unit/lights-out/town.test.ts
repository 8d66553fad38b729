import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  boardsToShare,
  changeDraft,
  currentGame,
  darkDraft,
  draftOf,
  eraseDraft,
  finaleAfter,
  giveDraft,
  gameAtLevel,
  GameEngine,
  levelOnMap,
  NO_PROGRESS,
  parsePuzzle,
  pressDraft,
  recordGame,
  RULES,
  solve,
  startFreeGame,
  undoDraft,
  unfinishedGames,
  withDraft,
  type Progress,
} from "#app/lights-out";

/** Level 12 takes three presses. */
const LEVEL = 12;
function win(game: GameEngine) {
  for (const { row, column } of game.solution()) game.press(row, column);
  return game;
}
const starsOf = (game: GameEngine, before = NO_PROGRESS) => recordGame(before, LEVEL, game).stars[LEVEL];
function hinted(...hints: ("next" | "all")[]) {
  const game = gameAtLevel(NO_PROGRESS, LEVEL);
  for (const hint of hints)
    game.countHintedCells(game.solution().slice(0, hint === "all" ? undefined : game.hintsUsed + 1));
  return game;
}

describe("stars and hints", () => {
  test("a hint leaves two stars, and the whole answer one, at once or a press at a time", () => {
    const games = [hinted(), hinted("next"), hinted("next", "all"), hinted("next", "next", "next")];
    expect(games.map((game) => starsOf(win(game)))).toEqual([3, 2, 1, 1]);
  });

  test("no undo, restart, saving or wandering off takes a hint back", () => {
    const game = gameAtLevel(NO_PROGRESS, LEVEL);
    game.countHintedCells(game.solution());
    game.press(0, 0);
    game.undo();
    game.press(1, 1);
    game.restart();
    const away = recordGame(recordGame(NO_PROGRESS, LEVEL, game), 1, gameAtLevel(NO_PROGRESS, 1));
    expect(starsOf(win(gameAtLevel(JSON.parse(JSON.stringify(away)), LEVEL)))).toBe(1);
  });

  test("starting again after a win is a new try, but undoing that is the old one", () => {
    const game = win(hinted("all"));
    game.restart();
    const undone = GameEngine.restore(game.save());
    undone.undo();
    expect([starsOf(undone), starsOf(win(game))]).toEqual([1, 3]);
  });

  test("a window counts once however often a hint marks it, even after saving", () => {
    let game = gameAtLevel(NO_PROGRESS, LEVEL);
    for (let time = 0; time < 5; time++) {
      game.countHintedCells([game.hint()!]);
      game.press(0, 3);
      game.undo();
      game = GameEngine.restore(JSON.parse(JSON.stringify(game.save())));
    }
    expect([game.hintsUsed, starsOf(win(game))]).toEqual([1, 2]);
  });

  test("all that is left of the answer is the whole answer only if it is as long", () => {
    const [early, late] = [gameAtLevel(NO_PROGRESS, LEVEL), gameAtLevel(NO_PROGRESS, LEVEL)];
    for (const { row, column } of late.solution().slice(1)) late.press(row, column);
    for (const game of [early, late]) {
      game.countHintedCells([game.hint()!]);
      game.countHintedCells(game.solution());
    }
    expect([starsOf(win(early)), starsOf(win(late))]).toEqual([1, 2]);
    early.restart();
    early.countHintedCells([early.hint()!]);
    expect(early.hintsUsed).toBe(1);
  });

  test("stars already earned stay", () => {
    expect(starsOf(win(hinted("all")), { ...NO_PROGRESS, stars: { [LEVEL]: 3 } })).toBe(3);
  });
});

describe("the town", () => {
  const wonUpTo = (last: number, but?: number): Progress => ({
    ...NO_PROGRESS,
    stars: Object.fromEntries(
      Array.from({ length: last }, (_, index) => [index + 1, 1] as const).filter(([level]) => level !== but),
    ),
  });

  test("good night is said only to a street or a town in which every house sleeps", () => {
    expect([finaleAfter(NO_PROGRESS, 72), finaleAfter(wonUpTo(11, 3), 12)]).toEqual([undefined, undefined]);
    expect([finaleAfter(wonUpTo(10), 11), finaleAfter(wonUpTo(72), 5)]).toEqual([undefined, undefined]);
    expect([finaleAfter(wonUpTo(12, 5), 5), finaleAfter(wonUpTo(12), 12)]).toEqual(["street", "street"]);
    expect(finaleAfter(wonUpTo(71, 30), 72)).toBe("street");
    expect([finaleAfter(wonUpTo(71), 72), finaleAfter(wonUpTo(72, 30), 30)]).toEqual(["town", "town"]);
  });

  test("free play keeps the place on the map, and its board waits until it is won", () => {
    const atLevel = recordGame(NO_PROGRESS, 40, gameAtLevel(NO_PROGRESS, 40));
    const free = startFreeGame(startFreeGame(atLevel, parsePuzzle("1")), parsePuzzle("C3X3-TPN"));
    expect(levelOnMap(free)).toBe(40);
    const waitingIn = (progress) => unfinishedGames(progress).map(({ game }) => game.boards[0]);
    expect(waitingIn(recordGame(free, 2, gameAtLevel(free, 2)))).toContain("C3X3-TPN");
    expect(waitingIn(recordGame(free, "free", win(currentGame(free))))).not.toContain("C3X3-TPN");
  });
});

test("whatever is built can be solved in no more presses, and is kept whole as its share code", () => {
  const side = fc.integer({ min: 2, max: 8 });
  const house = fc.record({ rows: side, columns: side, rule: fc.constantFrom(...RULES) });
  fc.assert(
    fc.property(house, fc.nat(), fc.array(fc.tuple(fc.nat(), fc.nat())), (choice, seed, presses) => {
      const cells = presses.map(([row, column]) => ({
        row: row % choice.rows,
        column: column % choice.columns,
      }));
      const built = cells.reduce(pressDraft, darkDraft(choice, seed));
      const kept = draftOf(withDraft(NO_PROGRESS, built));
      expect(kept.grid).toEqual(built.grid);
      expect(solve(kept)?.length).toBeLessThanOrEqual(cells.length);
    }),
  );
});

describe("the builder", () => {
  const chosen = changeDraft(NO_PROGRESS, darkDraft({ rows: 2, columns: 5, rule: "shapes" }, 77));
  const press = (progress: Progress) =>
    changeDraft(progress, pressDraft(draftOf(progress), { row: 1, column: 1 }));
  const built = press(chosen);

  test("the eraser keeps the size and the shapes, whatever was chosen for free play since", () => {
    const erased = eraseDraft({ ...built, freePlay: { ...built.freePlay, rows: 9, rule: "wrap" } });
    expect(erased.draft).toBe(chosen.draft);
    expect(eraseDraft(erased)).toBe(erased);
  });

  test("Undo takes back an erasing, a press and a new size, and then does nothing", () => {
    const once = undoDraft(eraseDraft(built));
    const thrice = undoDraft(undoDraft(once));
    expect([once.draft, undoDraft(once).draft]).toEqual([built.draft, chosen.draft]);
    expect(draftOf(thrice).grid).toEqual(draftOf(NO_PROGRESS).grid);
    expect(undoDraft(thrice)).toBe(thrice);
  });

  test("mashing keeps a hundred steps", () => {
    expect(Array.from({ length: 150 }).reduce(press, built).earlierDrafts).toHaveLength(100);
  });

  test("a parent finds the code of what was built, even once it is given away", () => {
    expect(boardsToShare(chosen)).toEqual([]);
    for (const progress of [built, eraseDraft(built)])
      expect(boardsToShare(progress)).toEqual([{ code: built.draft, kind: "built" }]);
  });

  test("a parent finds every puzzle that was given away, once, even when Undo no longer reaches it", () => {
    const give = (progress) => giveDraft(progress, draftOf(progress));
    const second = changeDraft(give(built), parsePuzzle("C3X3-TPN"));
    const givenTwice = give(undoDraft(give(second)));
    const mashed = Array.from({ length: 150 }).reduce(press, givenTwice);
    expect([mashed.given, mashed.earlierDrafts.includes(built.draft)]).toEqual([
      ["C3X3-TPN", built.draft],
      false,
    ]);
    expect(boardsToShare(mashed).slice(-2)).toEqual(mashed.given.map((code) => ({ code, kind: "built" })));
  });

  test("puzzles that an earlier release gave away are found in the steps of Undo", () => {
    const both = eraseDraft(changeDraft(eraseDraft(built), parsePuzzle("C3X3-TPN")));
    expect(boardsToShare(both).map(({ code }) => code)).toEqual(["C3X3-TPN", built.draft]);
  });
});
