/*
 * Where the ball and the players are. The rally decides only when the ball arrives; this sends each
 * ball to a new spot and has the receiver run there in good time, so that timing is all a child needs.
 */
import { clamp, seededRandom } from "#app/base";
import { progressOf, racketX } from "./flight";
import { opponentOf, type Player } from "./points";
import { computerReturns, type Rally } from "./rally";

/** A place on the ground. A player's is the one under their racket. */
export interface Spot {
  /** 0 is where A waits, and 1 where B does. */
  readonly along: number;
  /** From -1 at the near side line to 1 at the far one. */
  readonly across: number;
}

export interface Scene {
  /** `height` is 1 at the middle of a racket. */
  readonly ball: Spot & { readonly height: number };
  /** `stride` swings from -1 to 1 with the legs, and is 0 when the player stands. */
  readonly players: Readonly<Record<Player, Spot & { readonly stride: number }>>;
}

/** One flight of the ball, or the wait for a serve. */
export interface Shot {
  /** The rally as the shot began. */
  readonly rally: Rally;
  readonly startMs: number;
  readonly from: Scene;
  /** Where the ball meets the receiver's racket. */
  readonly target: Spot;
}

/** A ball is aimed between these distances from the centre line, and up to `shortest` nearer the net. */
const AIM = { narrowest: 0.35, widest: 0.8, shortest: 0.15 };
/** The ball bounces after this share of its flight, and then rises to the racket. */
const BOUNCE_AT = 0.72;
const ARC_HEIGHT = 2.2;
/** The receiver is in place after this share of the flight, before a swing could hit. */
const ARRIVES_AT = 0.7;
/** A computer that is going to miss gets only this far. */
const SHORT_RUN = 0.35;
const FOLLOW_THROUGH_MS = 300;
const WALK_BACK_MS = 900;
const TOSS = { durationMs: 700, height: 1.1 };
/** Both legs, once. Any faster would flicker. */
const STRIDE_MS = 500;

const homeOf = (player: Player): Spot => ({ along: racketX(player), across: 0 });
const clampShare = (share: number): number => clamp(share, 0, 1);
const arc = (share: number): number => 4 * share * (1 - share);

function between(from: Spot, to: Spot, share: number): Spot {
  return {
    along: from.along + (to.along - from.along) * share,
    across: from.across + (to.across - from.across) * share,
  };
}

/** Both players in their places, before the first game. */
export const OPENING_SCENE: Scene = {
  ball: { ...homeOf("B"), height: 1 },
  players: { A: { ...homeOf("A"), stride: 0 }, B: { ...homeOf("B"), stride: 0 } },
};

/** The ball goes to the side on which the receiver is not, so that there is always some way to run. */
function aim({ seed, flight }: Rally, receiver: Spot): Spot {
  const random = seededRandom(seed - Math.round(flight.startMs));
  const side = Math.sign(-receiver.across) || (random() < 0.5 ? -1 : 1);
  const across = side * (AIM.narrowest + random() * (AIM.widest - AIM.narrowest));
  return { along: Math.abs(racketX(flight.to) - random() * AIM.shortest), across };
}

function run(from: Spot, to: Spot, elapsedMs: number, durationMs: number): Scene["players"][Player] {
  const share = clampShare(elapsedMs / durationMs);
  const effort = clampShare(
    4 * Math.hypot(2 * (to.along - from.along), to.across - from.across) * arc(share),
  );
  const stride = effort && effort * Math.sin((2 * Math.PI * elapsedMs) / STRIDE_MS);
  return { ...between(from, to, share * share * (3 - 2 * share)), stride };
}

function playerAt(shot: Shot, player: Player, nowMs: number): Scene["players"][Player] {
  const { rally, startMs, from, target } = shot;
  const start = from.players[player];
  if (rally.hits === 0 || player !== rally.flight.to)
    return run(start, homeOf(player), nowMs - startMs - FOLLOW_THROUGH_MS, WALK_BACK_MS);
  const willMiss = rally.sides[player].isComputer && !computerReturns(rally);
  const end = willMiss ? between(start, target, SHORT_RUN) : target;
  return run(start, end, nowMs - startMs, ARRIVES_AT * (rally.flight.arrivalMs - startMs));
}

function heightAt(progress: number, fromHeight: number): number {
  if (progress > BOUNCE_AT) return Math.max(0, 1 - ((progress - 1) / (1 - BOUNCE_AT)) ** 2);
  const share = progress / BOUNCE_AT;
  return fromHeight * (1 - share) + ARC_HEIGHT * arc(share);
}

export function sceneAt(shot: Shot, nowMs: number): Scene {
  const { rally, from, target } = shot;
  const players = { A: playerAt(shot, "A", nowMs), B: playerAt(shot, "B", nowMs) };
  if (rally.hits === 0) {
    const { along, across } = players[opponentOf(rally.flight.to)];
    const toss = arc(clampShare((rally.flight.startMs - nowMs) / TOSS.durationMs));
    return { players, ball: { along, across, height: 1 + TOSS.height * toss } };
  }
  const progress = progressOf(rally.flight, nowMs);
  return {
    players,
    ball: { ...between(from.ball, target, progress), height: heightAt(progress, from.ball.height) },
  };
}

/** The first shot of a game, which starts from wherever the last game left the players. */
export function firstShot(rally: Rally, from: Scene): Shot {
  return { rally, startMs: rally.nowMs, from, target: homeOf(rally.flight.to) };
}

/** The shot that `rally` is in. In calm mode the ball comes straight to a player who stands still. */
export function followRally(shot: Shot, rally: Rally, isCalm: boolean): Shot {
  const { flight, hits } = rally;
  if (hits === shot.rally.hits && flight === shot.rally.flight) return shot;
  const startMs = hits === 0 ? rally.nowMs : flight.startMs;
  const from = sceneAt(shot, startMs);
  const target = isCalm ? homeOf(flight.to) : aim(rally, from.players[flight.to]);
  return { rally, startMs, from, target };
}
