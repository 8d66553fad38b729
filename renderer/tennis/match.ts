import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import { pentatonicNote, pentatonicTune } from "#app/sound";
import { randomSeed } from "#app/base";
import {
  advanceRally,
  afterLostBall,
  afterPress,
  bestOf,
  isNewBest,
  newGame,
  NOBODY_SEEN,
  opponentOf,
  peopleOf,
  sidesWith,
  startRally,
  stepGame,
  swing,
  swingerOf,
  type Character,
  type Game,
  type Level,
  type Mode,
  type Player,
  type Rally,
  type RallyEvent,
  type RallyStep,
  type SidePress,
  type Sides,
} from "#app/tennis";
import type { ActivityContext } from "../activity/activity";
import { after } from "../ui/lifetime";
import type { RallyPainter } from "./painter";
import type { SavedTennis } from "./saved";

const POINT_TUNE = pentatonicTune(130, [2, 5]);
const WIN_TUNE = pentatonicTune(150, [0, 2, 3, 5, null, 3, 5, null, 7]);
/** Players are still swinging as a game ends, so for this long no key starts the next. */
const RESULT_MS = { won: 4500, plain: 2500 };
const CALM_SPEED = 0.8;

export interface MatchView {
  readonly game: Game;
  /** `ready` is before the first game and after each result, which stays on the scoreboard. */
  readonly phase: "ready" | "playing" | "result";
  /** The page of the choices that is open, between games. */
  readonly choices?: "first" | "more" | undefined;
  /** The sides as chosen. The game's differ while the computer stands in for somebody. */
  readonly sides: Sides;
  readonly standIn?: Player | undefined;
  readonly partnerId: string;
}

/** The child on the left, and a partner on the right. Each side keeps its speed. */
function childWith(isComputer: boolean, { A, B }: Sides): Sides {
  return { A: { ...A, isComputer: false }, B: { ...B, isComputer } };
}

/** Gives the rally a clock, and turns what happens in it into score and sound. */
export class Match {
  readonly now: Signal<MatchView>;
  readonly view: ReadonlySignal<MatchView>;
  painter: RallyPainter | undefined;
  readonly #context: ActivityContext;
  readonly #saved: Signal<SavedTennis>;
  readonly #isBallInPlay = signal(false);
  readonly #catchUp: () => void;
  #rally: Rally | undefined;
  #attendance = NOBODY_SEEN;
  #server: Player = "B";

  constructor(saved: Signal<SavedTennis>, context: ActivityContext) {
    this.#context = context;
    this.#saved = saved;
    // A toddler cannot find the way back from a game that somebody else once chose.
    if (context.state.peek().child.age === "toddler")
      saved.value = { ...saved.value, mode: "together", sides: childWith(true, saved.value.sides) };
    const { sides, partnerId } = saved.value;
    this.now = signal({ game: this.#newGame(), phase: "ready", sides, partnerId });
    this.view = context.paced(this.now);
    const phase = computed(() => this.now.value.phase);
    this.#catchUp = context.frames(
      computed(() => phase.value === "playing"),
      (elapsedMs) => {
        const speed = context.state.value.isCalm ? CALM_SPEED : 1;
        if (this.#rally) this.#apply(advanceRally(this.#rally, elapsedMs * speed));
      },
    );
    context.holdRest(computed(() => this.#isBallInPlay.value || phase.value === "result"));
  }

  get isBetweenGames(): boolean {
    return this.now.value.phase === "ready";
  }

  /** The choices show the players as chosen, so opening them sends a stand-in off. */
  showChoices(choices: MatchView["choices"]): void {
    if (!this.isBetweenGames) return;
    batch(() => {
      if (choices && this.#attendance.standIn) this.#choose({});
      this.#show({ choices });
    });
  }

  choosePartner({ id, kind }: Character): void {
    const isComputer = kind === "computer";
    this.#choose({
      sides: childWith(isComputer, this.#saved.value.sides),
      ...(!isComputer && { partnerId: id }),
    });
  }

  chooseMode(mode: Mode): void {
    this.#choose({ mode });
  }

  chooseCharacter(player: Player, { id, kind }: Character): void {
    const { sides } = this.#saved.value;
    const isComputer = kind === "computer";
    const isPartner = player === "B" && !isComputer && !sides.A.isComputer;
    this.#choose({
      sides: { ...sides, [player]: { ...sides[player], isComputer } },
      ...(isPartner && { partnerId: id }),
    });
  }

  chooseLevel(player: Player, level: Level): void {
    const { sides } = this.#saved.value;
    this.#choose({ sides: { ...sides, [player]: { ...sides[player], level } } });
  }

  start(): void {
    if (!this.isBetweenGames) return;
    const game = this.#newGame();
    const [person, ...others] = peopleOf(game.sides);
    // Together the computer serves, so that the first ball comes to the child. Otherwise the serve changes sides.
    const isPartnered = game.mode === "together" && person !== undefined && others.length === 0;
    this.#server = opponentOf(isPartnered ? person : this.#server);
    this.#rally = startRally(game.sides, this.#server, randomSeed(Math.random), game.mode);
    this.painter?.startGame(this.#rally);
    this.#show({ game, phase: "playing", choices: undefined });
  }

  press(press: SidePress): void {
    this.#catchUp();
    if (!this.#rally) return;
    this.#attendance = afterPress(this.#attendance, press, this.#rally.flight.to);
    this.#followAttendance();
    const player = swingerOf(this.#rally.sides, press.half);
    if (player) this.#apply(swing(this.#rally, player));
  }

  /** Hands a side to the computer, or back, in the middle of a game. */
  #followAttendance(): void {
    const { standIn } = this.#attendance;
    const view = this.now.value;
    if (standIn === view.standIn) return;
    const sides = sidesWith(view.sides, standIn);
    this.#rally &&= { ...this.#rally, sides };
    this.#show({ standIn, game: { ...view.game, sides } });
  }

  #show(change: Partial<MatchView>): void {
    this.now.value = { ...this.now.value, ...change };
  }

  #newGame(): Game {
    const { mode, sides, best } = this.#saved.value;
    return newGame(mode, sidesWith(sides, this.#attendance.standIn), best);
  }

  #choose(change: Partial<SavedTennis>): void {
    if (!this.isBetweenGames) return;
    this.#saved.value = { ...this.#saved.value, ...change };
    this.#attendance = NOBODY_SEEN;
    const { sides, partnerId } = this.#saved.value;
    this.#show({ game: this.#newGame(), sides, standIn: undefined, partnerId });
  }

  #apply({ rally, events }: RallyStep): void {
    this.#rally = rally;
    this.painter?.draw(rally, this.#context.state.peek().isCalm);
    batch(() => {
      this.#isBallInPlay.value = rally.hits > 0;
      for (const event of events) this.#react(event);
    });
  }

  #react(event: RallyEvent): void {
    const { sound, lifetime } = this.#context;
    const before = this.now.value.game;
    const game = stepGame(before, event);
    if (game !== before) this.#show({ game, phase: game.isOver ? "result" : "playing" });
    // A best is saved as it is made, so that going home in mid-rally keeps it.
    if (bestOf(game) > this.#saved.value.best)
      this.#saved.value = { ...this.#saved.value, best: bestOf(game) };
    if (event.type !== "point") {
      this.painter?.showSwing(event.player);
      // A rally climbs the scale.
      if (event.type === "hit") sound.play(pentatonicNote((event.hits - 1) % 11));
      return;
    }
    const loser = event.command === "PlayerAScores" ? "B" : "A";
    this.#attendance = afterLostBall(this.#attendance, loser, this.now.value.sides);
    this.#followAttendance();
    const isWon = game.isOver && (game.mode === "match" || isNewBest(game));
    sound.playTune(isWon ? WIN_TUNE : POINT_TUNE);
    if (!game.isOver) return;
    this.#rally = undefined;
    after(lifetime, RESULT_MS[isWon ? "won" : "plain"], () => this.#show({ phase: "ready" }));
  }
}
