import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import {
  darkDraft,
  draftOf,
  finaleOf,
  freeGameOn,
  gameAtLevel,
  GameEngine,
  gameInHand,
  generateFreePlay,
  levelOnMap,
  LEVELS,
  MAX_PLAYED_SIDE,
  MIN_FREE_PLAY_SIDE,
  parsePuzzle,
  pressDraft,
  reachOf,
  recordGame,
  starsFor,
  STREET_COUNT,
  streetOfLevel,
  unfinishedFreeGame,
  withDraft,
  type Cell,
  type Finale,
  type FreePlay,
  type Place,
  type Progress,
  type Puzzle,
} from "#app/lights-out";
import { randomSeed } from "#app/random";
import type { ActivityContext } from "../../activity";
import { Sounds } from "./sounds";
import type { Page, View } from "./view";

const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

interface InHand {
  /** `given` is the board of `--puzzle`, which is never saved. */
  readonly place: Place | "given";
  readonly game: GameEngine;
  readonly finale?: Finale | undefined;
}

/** Turns the player's actions into moves, sounds and saves. They act on the true state, never on the paced view. */
export class Play {
  readonly view: ReadonlySignal<View>;
  readonly #sounds: Sounds;
  readonly #progress: Signal<Progress>;
  /** The engine changes in place, so each move puts a new object here. */
  readonly #inHand: Signal<InHand>;
  readonly #page = signal<Page>({ kind: "board" });
  readonly #hint = signal<"none" | "next" | "all">("none");
  readonly #shareCode = computed(() => this.#game.shareCode);
  readonly #reach = computed(() => reachOf(parsePuzzle(this.#shareCode.value)));
  readonly #now = computed(() => this.#viewNow());

  constructor(progress: Signal<Progress>, context: ActivityContext) {
    const { givenPuzzle } = context.state.value;
    this.#sounds = new Sounds(context);
    this.#progress = progress;
    this.#inHand = signal<InHand>(
      givenPuzzle
        ? { place: "given", game: new GameEngine(parsePuzzle(givenPuzzle)) }
        : { place: progress.value.place, game: gameInHand(progress.value) },
    );
    this.view = context.paced(this.#now);
    context.holdRest(computed(() => this.#isOnePressFromWin || this.#sounds.isCelebrating.value));
  }

  press({ row, column }: Cell): void {
    const { place, game } = this.#inHand.value;
    if (game.won || game.grid[row]?.[column] === undefined) return;
    const wasHinted = this.#now.value.hinted.some((cell) => cell.row === row && cell.column === column);
    game.press(row, column);
    const finale = game.won && typeof place === "number" ? finaleOf(this.#progress.value, place) : undefined;
    // In one batch, so that the play timer finds no gap between the last press and its celebration.
    batch(() => {
      this.#sounds.press({ row, column }, game.grid);
      if (!game.grid[row]?.[column]) this.#sounds.yawn();
      this.#commit({ place, game, finale }, this.#hint.value === "all" && wasHinted ? "all" : "none");
      if (game.won) this.#sounds.win(finale);
    });
  }

  step(action: "undo" | "redo" | "restart"): void {
    const { place, game } = this.#inHand.value;
    const isPossible = { undo: game.canUndo, redo: game.canRedo, restart: game.moveCount > 0 }[action];
    if (!isPossible || this.#page.value.kind !== "board") return;
    game[action]();
    this.#sounds.step(action === "redo");
    this.#commit({ place, game });
  }

  /** The first time marks one press; asking again marks the whole solution. A guided level gives both freely. */
  askHint(): void {
    const { place, game } = this.#inHand.value;
    if (game.won) return;
    const hint = this.#hint.value === "none" && !this.#isGuided ? "next" : "all";
    if (!this.#isGuided) game.countHint(hint);
    this.#sounds.hint();
    this.#commit({ place, game }, hint);
  }

  openLevel(level: number): void {
    this.#commit({ place: level, game: gameAtLevel(this.#progress.value, level) });
  }

  /** After the last level, and in free play, the next house is a new free one. */
  next(): void {
    const { place, game } = this.#inHand.value;
    if (!game.won) return;
    if (typeof place === "number" && place < LEVELS.length) this.openLevel(place + 1);
    else this.newFreeBoard();
  }

  newFreeBoard(): void {
    this.#playFreely(generateFreePlay(this.#progress.value.freePlay, randomSeed(Math.random)));
  }

  resumeFreeBoard(): void {
    const game = unfinishedFreeGame(this.#progress.value);
    if (game) this.#commit({ place: "free", game });
  }

  chooseFreePlay(change: Partial<FreePlay>): void {
    const progress = this.#progress.value;
    this.#progress.value = { ...progress, freePlay: { ...progress.freePlay, ...change } };
  }

  resizeFreePlay(side: "rows" | "columns", by: number): void {
    const length = this.#progress.value.freePlay[side] + by;
    this.chooseFreePlay({ [side]: clamp(length, MIN_FREE_PLAY_SIDE, MAX_PLAYED_SIDE) });
  }

  /** Starts building on a dark house, of the size and rule that were last chosen. */
  newDraft(): void {
    const progress = this.#progress.value;
    batch(() => {
      this.#progress.value = withDraft(progress, darkDraft(progress.freePlay, randomSeed(Math.random)));
      this.turnTo({ kind: "build" });
    });
  }

  pressDraft(cell: Cell): void {
    const draft = draftOf(this.#progress.value);
    if (draft.grid[cell.row]?.[cell.column] === undefined) return;
    this.#sounds.press(cell, draft.grid);
    this.#progress.value = withDraft(this.#progress.value, pressDraft(draft, cell));
  }

  /** What was built becomes the free game, for whoever takes the builder's place. */
  handOverDraft(): void {
    const draft = draftOf(this.#progress.value);
    if (!draft.grid.flat().includes(true)) return;
    batch(() => {
      this.#progress.value = { ...this.#progress.value, draft: undefined };
      this.#playFreely(draft);
    });
    this.#sounds.handOver();
  }

  turnTo(page: Page): void {
    this.#page.value = page;
  }

  moveStreet(by: number): void {
    const page = this.#page.value;
    if (page.kind === "map")
      this.turnTo({ kind: "map", street: clamp(page.street + by, 0, STREET_COUNT - 1) });
  }

  openMap(): void {
    this.turnTo({ kind: "map", street: streetOfLevel(levelOnMap(this.#progress.value)) });
  }

  get #game(): GameEngine {
    return this.#inHand.value.game;
  }

  get #isGuided(): boolean {
    const { place } = this.#inHand.value;
    return typeof place === "number" && LEVELS[place - 1]?.guided === true;
  }

  get #isOnePressFromWin(): boolean {
    const { page, grid, reach } = this.#now.value;
    const lit = grid.flat().filter(Boolean).length;
    return (
      page.kind === "board" &&
      lit > 0 &&
      reach.some((cells) => cells.length === lit && cells.every(({ row, column }) => grid[row]?.[column]))
    );
  }

  #playFreely(puzzle: Puzzle): void {
    this.#commit({ place: "free", game: freeGameOn(this.#progress.value, puzzle) });
  }

  #commit(inHand: InHand, hint: "none" | "next" | "all" = "none"): void {
    const { place, game } = inHand;
    batch(() => {
      this.#sounds.stopTune();
      this.#hint.value = hint;
      this.#inHand.value = inHand;
      if (place !== "given") this.#progress.value = recordGame(this.#progress.value, place, game);
      this.turnTo({ kind: "board" });
    });
  }

  #viewNow(): View {
    const { place, game, finale } = this.#inHand.value;
    const { grid } = game;
    const hint = this.#hint.value;
    const solution = hint !== "none" || this.#isGuided ? game.solution() : [];
    // Showing a lit window first is kinder: it is the press that a child would think of.
    const litFirst = solution.toSorted(
      (first, second) => Number(grid[second.row]?.[second.column]) - Number(grid[first.row]?.[first.column]),
    );
    return {
      page: this.#page.value,
      progress: this.#progress.value,
      level: typeof place === "number" ? place : undefined,
      grid,
      shareCode: game.shareCode,
      rule: game.rule,
      moves: game.moveCount,
      par: game.par,
      canUndo: game.canUndo,
      canRedo: game.canRedo,
      stars: game.won ? starsFor(game.moveCount, game.par, game.hintsUsed) : undefined,
      finale,
      hinted: hint === "all" ? litFirst : litFirst.slice(0, 1),
      reach: this.#reach.value,
    };
  }
}
