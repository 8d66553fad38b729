import fc from "fast-check";
import { expect, test } from "vitest";
import {
  boardsToShare,
  currentGame,
  formatShareCode,
  gameAtLevel,
  GameEngine,
  giveDraft,
  hasGiftToShow,
  LEVELS,
  MAX_WAITING_RANDOM_GAMES,
  nextGift,
  NO_PROGRESS,
  parsePuzzle,
  receiveGift,
  recordGame,
  resumeFreeGame,
  startFreeGame,
  unfinishedGames,
  type Progress,
} from "#app/lights-out";
import { SAVED_PUZZLE } from "../../../renderer/lights-out/saved";

/** Different boards, none of which the top left window wins. */
const BOARDS = LEVELS.filter(({ par }) => par > 1).map(({ code }) => parsePuzzle(code));
const CODES = BOARDS.map(formatShareCode);
const RANDOM = { isRandom: true };

function act(progress: Progress, action: (game: GameEngine) => void) {
  const game = currentGame(progress);
  action(game);
  return recordGame(progress, progress.place, game);
}
const pressed = (progress: Progress) => act(progress, (game) => game.press(0, 0));
const won = (progress: Progress) =>
  act(progress, (game) => game.solution().forEach(({ row, column }) => game.press(row, column)));
const stored = (progress: unknown, lose: (part: string) => void = expect.unreachable) =>
  SAVED_PUZZLE.read(JSON.parse(JSON.stringify(progress)), lose);
/** Each unfinished game as its board's place in `BOARDS`, and the presses made. */
const listOf = (progress: Progress) =>
  unfinishedGames(progress)
    .map(({ game }) => GameEngine.restore(game))
    .map(({ shareCode, moveCount }) => `${CODES.indexOf(shareCode)}:${moveCount}`);

test("a waiting game that cannot be read is lost alone", () => {
  const progress = receiveGift(NO_PROGRESS, BOARDS[0], "mia");
  const lost: string[] = [];
  const damaged = { ...progress, waiting: [{ giverId: "leo" }, ...progress.waiting!, 7], earlierDrafts: "?" };
  expect(stored(damaged, (part) => lost.push(part))).toEqual(progress);
  expect(lost.toSorted()).toEqual(["earlierDrafts", "waiting.0", "waiting.2"]);
});

test("resuming a game that no longer waits changes nothing", () => {
  const given = receiveGift(NO_PROGRESS, BOARDS[0], "mia");
  const [gift] = unfinishedGames(given);
  const later = pressed(resumeFreeGame(given, gift));
  expect(resumeFreeGame(later, gift)).toBe(later);
  expect(resumeFreeGame(NO_PROGRESS, gift)).toBe(NO_PROGRESS);
});

test("a gift waits wrapped and first, keeps its giver when opened, and is gone when won", () => {
  const playing = pressed(startFreeGame(NO_PROGRESS, BOARDS[0], RANDOM));
  const given = stored(receiveGift(playing, BOARDS[1], "mia"));
  expect([given.games, listOf(given), hasGiftToShow(given)]).toEqual([playing.games, ["1:0", "0:1"], true]);
  expect(boardsToShare(given).map(({ kind }) => kind)).toEqual(["free", "gift"]);

  const opened = stored(resumeFreeGame(given, unfinishedGames(given)[0]));
  expect([currentGame(opened).shareCode, hasGiftToShow(opened)]).toEqual([CODES[1], false]);
  const left = startFreeGame(opened, BOARDS[2], RANDOM);
  expect(unfinishedGames(left)[1]).toEqual({ giverId: "mia", game: opened.games.free });
  expect(listOf(won(opened))).toEqual(["0:1"]);
});

test("a board that was just pasted is shown before a gift", () => {
  const pasted = startFreeGame(receiveGift(NO_PROGRESS, BOARDS[0], "mia"), BOARDS[1]);
  expect([hasGiftToShow(pasted), hasGiftToShow(pressed(pasted))]).toEqual([false, true]);
});

test("a board that is pasted again goes on from where it was left, unless it was won", () => {
  const begun = pressed(startFreeGame(NO_PROGRESS, BOARDS[0]));
  expect(listOf(startFreeGame(begun, BOARDS[0]))).toEqual(["0:1"]);
  const again = stored(startFreeGame(startFreeGame(begun, BOARDS[1]), BOARDS[0]));
  expect([currentGame(again).shareCode, listOf(again)]).toEqual([CODES[0], ["0:1", "1:0"]]);
  expect(listOf(startFreeGame(won(begun), BOARDS[0]))).toEqual(["0:0"]);
});

test("a board from the dice that is then pasted is kept like any pasted board", () => {
  const pasted = startFreeGame(startFreeGame(NO_PROGRESS, BOARDS[0], RANDOM), BOARDS[0]);
  expect(listOf(startFreeGame(pasted, BOARDS[1], RANDOM))).toEqual(["1:0", "0:0"]);
});

test("a gift that is given again makes no second copy until it is won", () => {
  const given = receiveGift(NO_PROGRESS, BOARDS[0], "mia");
  const begun = pressed(resumeFreeGame(given, nextGift(given)!));
  for (const progress of [given, begun]) expect(receiveGift(progress, BOARDS[0], "mia")).toBe(progress);
  expect(listOf(receiveGift(won(begun), BOARDS[0], "mia"))).toEqual(["0:0"]);
  expect(unfinishedGames(receiveGift(given, BOARDS[0], "leo")).map(({ giverId }) => giverId)).toEqual([
    "leo",
    "mia",
  ]);
});

test("Next leads through every gift, the wrapped ones first, and to no other board", () => {
  const given = receiveGift(startFreeGame(NO_PROGRESS, BOARDS[0]), BOARDS[1], "mia");
  let progress = pressed(resumeFreeGame(given, nextGift(given)!));
  progress = receiveGift(receiveGift(progress, BOARDS[2], "leo"), BOARDS[3], "leo");
  const opened: string[] = [];
  for (let gift = nextGift(progress); gift; gift = nextGift(progress)) {
    progress = won(resumeFreeGame(progress, gift));
    opened.push(currentGame(progress).shareCode);
  }
  expect([opened, listOf(progress)]).toEqual([[CODES[3], CODES[2], CODES[1]], ["0:0"]]);
});

test("the puzzles that a child gave away are saved", () => {
  expect(stored(giveDraft(NO_PROGRESS, BOARDS[0])).given).toEqual([CODES[0]]);
});

test("Undo stops at the start of a board", () => {
  const second = startFreeGame(won(startFreeGame(NO_PROGRESS, BOARDS[0], RANDOM)), BOARDS[1], RANDOM);
  expect([currentGame(second).canUndo, listOf(second)]).toEqual([false, ["1:0"]]);
});

test("the dice replaces only a board of its own that nobody has pressed", () => {
  const rolled = startFreeGame(NO_PROGRESS, BOARDS[0], RANDOM);
  const after = (progress: Progress, origin = {}) => listOf(startFreeGame(progress, BOARDS[1], origin));
  expect(after(rolled, RANDOM)).toEqual(["1:0"]);
  expect(after(pressed(rolled), RANDOM)).toEqual(["1:0", "0:1"]);
  expect(after(rolled)).toEqual(["1:0", "0:0"]);
  expect(after(startFreeGame(NO_PROGRESS, BOARDS[0]), RANDOM)).toEqual(["1:0", "0:0"]);
});

test("mashing the dice pushes out no gift, no pasted board, and no board that was worked on", () => {
  let progress = startFreeGame(receiveGift(NO_PROGRESS, BOARDS[0], "mia"), BOARDS[1]);
  progress = pressed(pressed(startFreeGame(progress, BOARDS[2], RANDOM)));
  for (const board of BOARDS.slice(3, 40)) progress = pressed(startFreeGame(progress, board, RANDOM));
  expect(progress.waiting).toHaveLength(MAX_WAITING_RANDOM_GAMES + 2);
  expect(listOf(progress)).toEqual(expect.arrayContaining(["0:0", "1:0", "2:2", "38:1", "39:1"]));
});

test("whatever arrives or is opened, every unfinished board stays as it was left", () => {
  const steps = fc.array(fc.tuple(fc.constantFrom("roll", "paste", "gift", "resume", "level"), fc.nat()), {
    maxLength: 15,
  });
  fc.assert(
    fc.property(steps, (actions) => {
      let progress = NO_PROGRESS;
      const expected: string[] = [];
      actions.forEach(([action, pick], index) => {
        const games = unfinishedGames(progress);
        if (action === "roll") progress = pressed(startFreeGame(progress, BOARDS[index], RANDOM));
        else if (action === "paste") progress = startFreeGame(progress, BOARDS[index]);
        else if (action === "gift") progress = receiveGift(progress, BOARDS[index], "mia");
        else if (action === "level") progress = recordGame(progress, 5, gameAtLevel(progress, 5));
        else if (games.length > 0) progress = resumeFreeGame(progress, games[pick % games.length]);
        if (action !== "level" && action !== "resume") expected.push(`${index}:${Number(action === "roll")}`);
        progress = stored(progress);
      });
      expect(listOf(progress).toSorted()).toEqual(expected.toSorted());
    }),
    { seed: 1, numRuns: 50 },
  );
});

/** Adds a board to the one history in which the first two releases kept all free games. */
function withPuzzle(progress, puzzle) {
  if (!progress.games.free) return startFreeGame(progress, puzzle);
  return act(progress, (game) => game.newGame(puzzle));
}

test("the boards that earlier releases kept in one history open as games of their own", () => {
  const halfDone = act(pressed(withPuzzle(NO_PROGRESS, BOARDS[0])), (game) =>
    game.countHintedCells([game.hint()]),
  );
  const newest = pressed(withPuzzle(won(withPuzzle(halfDone, BOARDS[1])), BOARDS[2]));
  const opened = stored(newest);
  expect([opened.place, listOf(opened), stored(opened)]).toEqual(["free", ["2:1", "0:1"], opened]);
  expect(opened.waiting![0].isRandom, "the dice may not drop it").toBeUndefined();
  const resumed = currentGame(resumeFreeGame(opened, opened.waiting![0]));
  expect([resumed.grid, resumed.hintsUsed, resumed.canUndo]).toEqual([currentGame(halfDone).grid, 1, true]);

  const undoneTooFar = stored(act(newest, (game) => [game.undo(), game.undo()]));
  expect([currentGame(undoneTooFar).won, listOf(undoneTooFar)]).toEqual([true, ["2:1", "0:1"]]);
});
