import type { Player } from "./points";

export type Level = "easy" | "normal";

interface Pace {
  /** How long the serve takes to reach this side, and the least that a long rally brings it down to. */
  readonly firstFlightMs: number;
  readonly fastestFlightMs: number;
  readonly speedUp: number;
  /** How far on either side of the racket a swing still hits, as a share of the court's length. */
  readonly reach: number;
  /** Longer than the ball stays within reach late in a rally, so that drumming blindly must miss. */
  readonly recoveryMs: number;
  /** The chance that a computer on this side returns the serve; it tires as the rally goes on. */
  readonly computerSkill: number;
}

export const PACES: Readonly<Record<Level, Pace>> = {
  easy: {
    firstFlightMs: 2800,
    fastestFlightMs: 1500,
    speedUp: 0.96,
    reach: 0.16,
    recoveryMs: 550,
    computerSkill: 0.7,
  },
  normal: {
    firstFlightMs: 2000,
    fastestFlightMs: 600,
    speedUp: 0.88,
    reach: 0.09,
    recoveryMs: 650,
    computerSkill: 0.95,
  },
};

/** The ball on its way to one player. Places run from 0 at A's racket to 1 at B's. */
export interface Flight {
  readonly to: Player;
  readonly fromX: number;
  readonly startMs: number;
  /** When the ball meets the racket; it is within reach for `slackMs` before and after. */
  readonly arrivalMs: number;
  readonly slackMs: number;
}

export function racketX(player: Player): number {
  return player === "A" ? 0 : 1;
}

export function launch(to: Player, level: Level, fromX: number, startMs: number, hits: number): Flight {
  const pace = PACES[level];
  const crossingMs = Math.max(pace.fastestFlightMs, pace.firstFlightMs * pace.speedUp ** hits);
  const arrivalMs = startMs + crossingMs * Math.abs(racketX(to) - fromX);
  return { to, fromX, startMs, arrivalMs, slackMs: crossingMs * pace.reach };
}

/** 0 as the ball leaves one racket, 1 at the other, and more once it has gone past. */
export function progressOf(flight: Flight, nowMs: number): number {
  return Math.max(0, (nowMs - flight.startMs) / (flight.arrivalMs - flight.startMs));
}

export function ballX(flight: Flight, nowMs: number): number {
  return flight.fromX + (racketX(flight.to) - flight.fromX) * progressOf(flight, nowMs);
}

export function isWithinReach(flight: Flight, nowMs: number): boolean {
  return Math.abs(nowMs - flight.arrivalMs) <= flight.slackMs;
}
