import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import {
  currentGame,
  finaleAfter,
  gameAtLevel,
  GameEngine,
  generateFreePlay,
  isStuck,
  LEVELS,
  markedCells,
  nextGift,
  parsePuzzle,
  reachOf,
  recordGame,
  resumeFreeGame,
  starsFor,
  startFreeGame,
  startHeadway,
  stepHeadway,
  STREET_COUNT,
  type Cell,
  type Finale,
  type FreeGame,
  type FreePlay,
  type Headway,
  type Hint,
  type Place,
  type Progress,
} from "#app/lights-out";
import { randomSeed } from "#app/base";
import type { ActivityContext } from "../activity/activity";
import { watch } from "../ui/lifetime";
import type { Sounds } from "./sounds";
import { mapPage, type Page, type View } from "./view";

/** How long a win is on the screen before Next works, so that one press too many does not skip it. */
const WIN_PAUSE_MS = 1200;
/** A second press of the bulb that comes sooner is a double tap, and does not ask for the whole answer. */
const HINT_GAP_MS = 600;

interface CurrentGame {
  /** `commandLine` is the board of `--puzzle`, which is never saved. */
  readonly place: Place | "commandLine";
  readonly game: GameEngine;
  /** Counted from the first press in this house, or since the last hint. */
  readonly headway?: Headway | undefined;
  readonly finale?: Finale | undefined;
  readonly isWinFresh?: boolean;
}

/**
 * Turns the player's actions into moves, sounds and saves. They act on the current state, never on the delayed
 * view.
 */
export class Play {
  readonly view: ReadonlySignal<View>;
  readonly #progress: Signal<Progress>;
  readonly #page: Signal<Page>;
  readonly #sounds: Sounds;
  /** The engine changes in place, so each move puts a new object here. */
  readonly #current: Signal<CurrentGame>;
  readonly #hint = signal<Hint>("none");
  readonly #shareCode = computed(() => this.#current.value.game.shareCode);
  readonly #reach = computed(() => reachOf(parsePuzzle(this.#shareCode.value)));
  readonly #now = computed(() => this.#viewNow());
  #hintedAtMs = -Infinity;

  constructor(progress: Signal<Progress>, page: Signal<Page>, sounds: Sounds, context: ActivityContext) {
    const { givenPuzzle } = context.state.value;
    this.#progress = progress;
    this.#page = page;
    this.#sounds = sounds;
    this.#current = signal<CurrentGame>(
      givenPuzzle
        ? { place: "commandLine", game: new GameEngine(parsePuzzle(givenPuzzle)) }
        : { place: progress.value.place, game: currentGame(progress.value) },
    );
    this.view = context.paced(this.#now);
    context.holdRest(computed(() => this.#isOnePressFromWin || sounds.isCelebrating.value));

    // The pause counts from when the win is drawn, which the flash limit may delay.
    const showsFreshWin = computed(() => this.view.value.isWinFresh);
    watch(context.lifetime, () => {
      if (!showsFreshWin.value) return undefined;
      const endPause = (): void => void (this.#current.value = { ...this.#current.value, isWinFresh: false });
      // It repeats, because a quick Undo and a second win may never show in the paced view as two wins.
      const timer = setInterval(endPause, WIN_PAUSE_MS);
      return () => clearInterval(timer);
    });
  }

  /** Differs whenever the focus has moved to another page or house. */
  get scene(): string {
    const page = this.#page.value;
    return `${page.kind} ${page.kind === "give" ? page.givenTo.length : this.#shareCode.value}`;
  }

  press({ row, column }: Cell): void {
    const { place, game, headway: before } = this.#current.value;
    if (game.won || game.grid[row]?.[column] === undefined) return;
    const wasHinted = this.#now.value.hinted.some((cell) => cell.row === row && cell.column === column);
    const start = before ?? startHeadway(game.solution().length);
    game.press(row, column);
    const headway = stepHeadway(start, game.solution().length);
    const finale =
      game.won && typeof place === "number" ? finaleAfter(this.#progress.value, place) : undefined;
    // In one batch, so that the play timer finds no gap between the last press and its celebration.
    batch(() => {
      this.#sounds.press({ row, column }, game.grid);
      if (!game.grid[row]?.[column]) this.#sounds.yawn();
      const hint = this.#hint.value === "all" && wasHinted ? "all" : "none";
      this.#commit(
        { place, game, headway: game.won ? undefined : headway, finale, isWinFresh: game.won },
        hint,
      );
      if (game.won) this.#sounds.win(finale);
    });
  }

  step(action: "undo" | "redo" | "restart"): void {
    const { place, game, headway } = this.#current.value;
    const isPossible = { undo: game.canUndo, redo: game.canRedo, restart: game.moveCount > 0 }[action];
    if (!isPossible || this.#page.value.kind !== "board") return;
    game[action]();
    this.#sounds.step(action === "redo");
    this.#commit({ place, game, headway });
  }

  /** The first time marks one press; asking again marks the whole solution. A guided level gives both freely. */
  askHint(): void {
    const { place, game } = this.#current.value;
    const isDoubleTap = this.#hint.value === "next" && performance.now() - this.#hintedAtMs < HINT_GAP_MS;
    this.#hintedAtMs = performance.now();
    if (game.won || isDoubleTap) return;
    const hint = this.#hint.value === "none" && !this.#isGuided ? "next" : "all";
    if (!this.#isGuided) game.countHintedCells(markedCells(game, hint));
    this.#sounds.hint();
    this.#commit({ place, game }, hint);
  }

  openLevel(level: number): void {
    this.#commit({ place: level, game: gameAtLevel(this.#progress.value, level) });
  }

  /** After the last level, and in free play, the next house is a gift that waits, or else one from the dice. */
  next(): void {
    const { place, game, isWinFresh } = this.#current.value;
    if (!game.won || isWinFresh) return;
    const gift = nextGift(this.#progress.value);
    if (typeof place === "number" && place < LEVELS.length) this.openLevel(place + 1);
    else if (gift) this.resume(gift);
    else this.rollDice();
  }

  rollDice(): void {
    const progress = this.#progress.value;
    const puzzle = generateFreePlay(progress.freePlay, randomSeed(Math.random));
    this.#playFreeGameOf(startFreeGame(progress, puzzle, { isRandom: true }));
  }

  resume(waiting: FreeGame): void {
    const progress = resumeFreeGame(this.#progress.value, waiting);
    if (progress === this.#progress.value) return;
    this.#playFreeGameOf(progress);
    if (waiting.isWrapped) this.#sounds.gift();
  }

  chooseFreePlay(change: (choice: FreePlay) => Partial<FreePlay>): void {
    const progress = this.#progress.value;
    this.#progress.value = { ...progress, freePlay: { ...progress.freePlay, ...change(progress.freePlay) } };
  }

  turnTo(page: Page): void {
    this.#page.value = page;
  }

  openMap(): void {
    this.turnTo(mapPage(this.#progress.value));
  }

  showStreet(choose: (shown: number) => number): void {
    const page = this.#page.value;
    if (page.kind === "map")
      this.turnTo({ ...page, street: Math.min(STREET_COUNT - 1, Math.max(0, choose(page.street))) });
  }

  showMoreWaiting(): void {
    const page = this.#page.value;
    if (page.kind === "map") this.turnTo({ ...page, turns: page.turns + 1 });
  }

  get #isGuided(): boolean {
    const { place } = this.#current.value;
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

  #playFreeGameOf(progress: Progress): void {
    batch(() => {
      this.#progress.value = progress;
      this.#commit({ place: "free", game: currentGame(progress) });
    });
  }

  #commit(current: CurrentGame, hint: Hint = "none"): void {
    const { place, game } = current;
    batch(() => {
      this.#sounds.stopTune();
      this.#hint.value = hint;
      this.#current.value = current;
      if (place !== "commandLine") this.#progress.value = recordGame(this.#progress.value, place, game);
      this.turnTo({ kind: "board" });
    });
  }

  #viewNow(): View {
    const { place, game, headway, finale, isWinFresh = false } = this.#current.value;
    const hint = this.#hint.value;
    return {
      page: this.#page.value,
      progress: this.#progress.value,
      level: typeof place === "number" ? place : undefined,
      giverId: place === "free" ? this.#progress.value.freeOrigin?.giverId : undefined,
      grid: game.grid,
      shareCode: game.shareCode,
      rule: game.rule,
      moves: game.moveCount,
      par: game.par,
      canUndo: game.canUndo,
      canRedo: game.canRedo,
      stars: game.won ? starsFor(game.moveCount, game.par, game.hintsUsed) : undefined,
      isWinFresh,
      finale,
      hinted: markedCells(game, hint === "none" && this.#isGuided ? "next" : hint),
      isStuck: headway !== undefined && isStuck(headway) && !this.#isGuided,
      reach: this.#reach.value,
    };
  }
}
