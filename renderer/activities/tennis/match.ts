import { pentatonicNote, pentatonicTune } from "#app/music";
import { randomSeed } from "#app/random";
import {
  advanceRally,
  handle,
  initialState,
  opponentOf,
  startRally,
  swing,
  winnerOf,
  type Player,
  type Rally,
  type RallyEvent,
  type RallyStep,
  type Side,
  type Sides,
  type State,
} from "#app/tennis";
import type { ActivityContext } from "../../activity";
import { Store } from "../../store";

const POINT_TUNE = pentatonicTune(130, [2, 5]);
const WIN_TUNE = pentatonicTune(150, [0, 2, 3, 5, null, 3, 5, null, 7]);
/** Players are still swinging as the last point ends, and those keys must not start the next game. */
const CELEBRATION_MS = 1800;
/** After a longer stall the game waits for the players rather than running on without them. */
const LONGEST_STEP_MS = 500;
const CALM_SPEED = 0.8;

/** Outlives a visit home. */
let chosenSides: Sides = { A: { isComputer: false, level: "easy" }, B: { isComputer: false, level: "easy" } };

export interface MatchView {
  readonly sides: Sides;
  readonly score: State;
  /** `ready` is before the first game and after each celebration. */
  readonly phase: "ready" | "playing" | "celebrating";
}

export interface RallyPainter {
  draw(rally: Rally): void;
  showSwing(player: Player): void;
}

/** Gives the rally a clock, and turns what happens in it into score and sound. */
export class Match {
  readonly view: Store<MatchView>;
  painter: RallyPainter | undefined;
  readonly #context: ActivityContext;
  readonly #signal: AbortSignal;
  #state: MatchView = {
    sides: chosenSides,
    score: initialState,
    phase: "ready",
  };
  #rally: Rally | undefined;
  #server: Player = "B";
  #steppedAtMs = 0;
  #frame = 0;

  constructor(context: ActivityContext, signal: AbortSignal) {
    this.#context = context;
    this.#signal = signal;
    this.view = new Store(this.#state);
    context.isPaused.watch(() => this.#run(), signal);
    signal.addEventListener("abort", () => cancelAnimationFrame(this.#frame));
  }

  get state(): MatchView {
    return this.#state;
  }

  choose(player: Player, change: Partial<Side>): void {
    const { sides, phase } = this.#state;
    if (phase !== "ready") return;
    chosenSides = { ...sides, [player]: { ...sides[player], ...change } };
    this.#update({ sides: chosenSides });
  }

  start(): void {
    if (this.#state.phase !== "ready") return;
    this.#server = opponentOf(this.#server);
    this.#rally = startRally(this.#state.sides, this.#server, randomSeed(Math.random));
    this.#update({ score: initialState, phase: "playing" });
    this.#run();
  }

  swing(player: Player): void {
    // The swing counts from this instant, not from the last frame.
    this.#advance();
    if (this.#rally) this.#apply(swing(this.#rally, player));
  }

  /** Frames are asked for only while a ball is in play. */
  #run(): void {
    cancelAnimationFrame(this.#frame);
    this.#steppedAtMs = performance.now();
    const onFrame = (): void => {
      if (!this.#rally || this.#context.isPaused.value) return;
      this.#advance();
      this.#frame = requestAnimationFrame(onFrame);
    };
    onFrame();
  }

  #advance(): void {
    const nowMs = performance.now();
    const elapsedMs =
      Math.min(nowMs - this.#steppedAtMs, LONGEST_STEP_MS) *
      (this.#context.world.value.isCalm ? CALM_SPEED : 1);
    this.#steppedAtMs = nowMs;
    if (this.#rally) this.#apply(advanceRally(this.#rally, elapsedMs));
  }

  #apply({ rally, events }: RallyStep): void {
    this.#rally = rally;
    this.painter?.draw(rally);
    for (const event of events) this.#react(event);
  }

  #react(event: RallyEvent): void {
    const { synth } = this.#context;
    if (event.type !== "point") {
      this.painter?.showSwing(event.player);
      // A rally climbs the scale.
      if (event.type === "hit") synth.play(pentatonicNote((event.hits - 1) % 11));
      return;
    }
    const score = handle(event.command, this.#state.score);
    const isWon = winnerOf(score) !== undefined;
    this.#update({ score, phase: isWon ? "celebrating" : "playing" });
    synth.playTune(isWon ? WIN_TUNE : POINT_TUNE, this.#signal);
    if (!isWon) return;
    this.#rally = undefined;
    setTimeout(() => this.#signal.aborted || this.#update({ phase: "ready" }), CELEBRATION_MS);
  }

  #update(change: Partial<MatchView>): void {
    this.#state = { ...this.#state, ...change };
    this.#context.pacer.request(this.#paint);
  }

  readonly #paint = (): void => this.view.set(this.#state);
}
