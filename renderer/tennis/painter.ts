import {
  firstShot,
  followRally,
  isBallInReach,
  OPENING_SCENE,
  PLAYERS,
  sceneAt,
  type Player,
  type Rally,
  type Shot,
  type Spot,
} from "#app/tennis";
import { elementOf } from "../ui/dom";
import { project } from "./perspective";

const SWING: Keyframe[] = [
  { rotate: "-14deg" },
  { rotate: "42deg", offset: 0.25 },
  { rotate: "36deg", offset: 0.45 },
  { rotate: "0deg" },
];
const SWING_TIMING: KeyframeAnimationOptions = { duration: 450, easing: "ease-out" };
const TURNS_PER_CROSSING = 2;

/** `height` is in units of `--racket-height`. */
function place({ style }: HTMLElement, spot: Spot, height = 0): void {
  const { left, bottom, scale } = project(spot);
  style.translate = `${left}cqw calc(${-bottom}cqh - ${height * scale} * var(--racket-height))`;
  style.scale = String(scale);
}

/** Moves the ball and the players directly, once a frame, without going through Preact. */
export class RallyPainter {
  readonly #court: HTMLElement;
  readonly #ball: HTMLElement;
  readonly #shadow: HTMLElement;
  readonly #players: Readonly<Record<Player, HTMLElement>>;
  #scene = OPENING_SCENE;
  #shot: Shot | undefined;

  constructor(court: HTMLElement) {
    this.#court = court;
    this.#ball = elementOf(court, ".ball");
    this.#shadow = elementOf(court, ".ball-shadow");
    this.#players = { A: elementOf(court, ".player.a"), B: elementOf(court, ".player.b") };
    this.#paint();
  }

  sendPlayersBack(): void {
    this.#scene = OPENING_SCENE;
    this.#paint();
  }

  startGame(rally: Rally): void {
    this.#shot = firstShot(rally, this.#scene);
  }

  draw(rally: Rally, isCalm: boolean): void {
    if (!this.#shot) return;
    this.#shot = followRally(this.#shot, rally, isCalm);
    this.#scene = sceneAt(this.#shot, rally.nowMs);
    this.#paint();
    for (const player of PLAYERS) {
      const { classList } = this.#players[player];
      const isReceiving = rally.flight.to === player && rally.hits > 0;
      classList.toggle("receiving", isReceiving && !rally.sides[player].isComputer);
      classList.toggle("cued", isBallInReach(rally, player));
      classList.toggle("recovering", rally.nowMs < rally.readyAtMs[player]);
      this.#court.classList.toggle(`towards-${player.toLowerCase()}`, isReceiving && !isCalm);
    }
  }

  showSwing(player: Player): void {
    this.#players[player].querySelector(".racket-arm")?.animate(SWING, SWING_TIMING);
  }

  #paint(): void {
    const { ball, players } = this.#scene;
    place(this.#ball, ball, ball.height);
    place(this.#shadow, ball);
    this.#ball.style.rotate = `${ball.along * TURNS_PER_CROSSING}turn`;
    for (const player of PLAYERS) {
      place(this.#players[player], players[player]);
      this.#players[player].style.setProperty("--stride", players[player].stride.toFixed(2));
    }
  }
}
