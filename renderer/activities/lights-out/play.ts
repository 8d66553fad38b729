import {
  freeGameOn,
  gameAtLevel,
  gameInHand,
  generateFreePlay,
  LEVELS,
  LEVELS_PER_STREET,
  recordGame,
  sizeOf,
  starsFor,
  type Cell,
  type FreePlay,
  type GameEngine,
  type Place,
  type Progress,
  type ReadonlyGrid,
  type Rule,
  type Stars,
} from "#app/lights-out";
import { pentatonicNote, pentatonicTune } from "#app/music";
import { randomSeed } from "#app/random";
import type { ActivityContext } from "../../activity";
import { Store } from "../../store";

const LULLABY = pentatonicTune(210, [null, null, 3, 5, 7, null, 6, 5, 3, null, 4, null, 5]);
const HINT_NOTE = pentatonicNote(9);

export type Page =
  | { readonly kind: "board" }
  | { readonly kind: "map"; readonly street: number }
  | { readonly kind: "freePlay" };

/** What is on the screen, which under mashing may be a moment behind the game. */
export interface View {
  readonly page: Page;
  readonly progress: Progress;
  readonly grid: ReadonlyGrid;
  readonly rule: Rule;
  readonly shareCode: string;
  readonly moves: number;
  readonly par: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Set once the board is dark. */
  readonly stars: Stars | undefined;
  /** The hand points at the first of these. */
  readonly hinted: readonly Cell[];
  /** For each cell, the cells that it flips. */
  readonly reach: readonly (readonly (readonly Cell[])[])[];
}

/** Turns the player's actions into moves, sounds, saves and paced changes of the view. */
export class Play {
  readonly view: Store<View>;
  readonly #context: ActivityContext;
  readonly #signal: AbortSignal;
  #progress: Progress;
  #game: GameEngine;
  #page: Page = { kind: "board" };
  #hint: "none" | "next" | "all" = "none";
  #tune: AbortController | undefined;

  constructor(progress: Progress, context: ActivityContext, signal: AbortSignal) {
    this.#context = context;
    this.#signal = signal;
    this.#progress = progress;
    this.#game = gameInHand(progress);
    this.view = new Store(this.#viewNow(undefined));
    signal.addEventListener("abort", () => this.#tune?.abort());
  }

  press({ row, column }: Cell): void {
    if (this.#game.won || this.#game.grid[row]?.[column] === undefined) return;
    const wasHinted = this.view.value.hinted.some((cell) => cell.row === row && cell.column === column);
    this.#game.press(row, column);
    // Higher windows and those further right sound higher.
    this.#context.synth.play(pentatonicNote((sizeOf(this.#game.grid).rows - 1 - row + column) % 11));
    this.#commit(this.#progress.place, this.#hint === "all" && wasHinted);
    if (!this.#game.won) return;
    this.#tune = new AbortController();
    this.#context.synth.playTune(LULLABY, this.#tune.signal);
  }

  step(action: "undo" | "redo" | "restart"): void {
    this.#game[action]();
    this.#context.synth.play(pentatonicNote(action === "redo" ? -1 : -3));
    this.#commit(this.#progress.place);
  }

  /** The first time marks one press; asking again marks the whole solution. */
  askHint(): void {
    this.#hint = this.#hint === "none" && !this.#isGuided ? "next" : "all";
    this.#context.synth.play(HINT_NOTE);
    this.#repaint();
  }

  openLevel(level: number): void {
    this.#game = gameAtLevel(this.#progress, level);
    this.#commit(level);
  }

  /** After the last level, and in free play, the next house is a new free one. */
  next(): void {
    if (!this.#game.won) return;
    const { place } = this.#progress;
    if (place !== "free" && place < LEVELS.length) this.openLevel(place + 1);
    else this.newFreeBoard();
  }

  newFreeBoard(): void {
    const puzzle = generateFreePlay(this.#progress.freePlay, randomSeed(Math.random));
    if (this.#progress.place === "free") this.#game.newGame(puzzle);
    else this.#game = freeGameOn(this.#progress, puzzle);
    this.#commit("free");
  }

  chooseFreePlay(change: Partial<FreePlay>): void {
    this.#progress = { ...this.#progress, freePlay: { ...this.#progress.freePlay, ...change } };
    this.#repaint();
  }

  turnTo(page: Page): void {
    this.#page = page;
    this.#repaint();
  }

  openMap(): void {
    const { place } = this.#progress;
    this.turnTo({ kind: "map", street: place === "free" ? 0 : Math.floor((place - 1) / LEVELS_PER_STREET) });
  }

  get #isGuided(): boolean {
    const { place } = this.#progress;
    return place !== "free" && LEVELS[place - 1]?.guided === true;
  }

  #commit(place: Place, keepsHint = false): void {
    this.#tune?.abort();
    if (!keepsHint) this.#hint = "none";
    this.#progress = recordGame(this.#progress, place, this.#game);
    void this.#context.progress.saveProgress(this.#progress);
    this.turnTo({ kind: "board" });
  }

  #repaint(): void {
    this.#context.pacer.request(this.#paint);
  }

  readonly #paint = (): void => {
    if (!this.#signal.aborted) this.view.set(this.#viewNow(this.view.value));
  };

  #viewNow(before: View | undefined): View {
    const game = this.#game;
    const { grid, shareCode } = game;
    const solution = this.#hint !== "none" || this.#isGuided ? game.solution() : [];
    // Showing a lit window first is kinder: it is the press that a child would think of.
    const litFirst = solution.toSorted(
      (first, second) => Number(grid[second.row]?.[second.column]) - Number(grid[first.row]?.[first.column]),
    );
    return {
      page: this.#page,
      progress: this.#progress,
      grid,
      shareCode,
      rule: game.rule,
      moves: game.moveCount,
      par: game.par,
      canUndo: game.canUndo,
      canRedo: game.canRedo,
      stars: game.won ? starsFor(game.moveCount, game.par) : undefined,
      hinted: this.#hint === "all" ? litFirst : litFirst.slice(0, 1),
      reach:
        before?.shareCode === shareCode
          ? before.reach
          : grid.map((lights, row) => lights.map((_, column) => game.preview(row, column))),
    };
  }
}
