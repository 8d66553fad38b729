import { seededRandom } from "#app/base";
import { ballX, isWithinReach, launch, PACES, racketX, type Flight, type Level } from "./flight";
import { opponentOf, type Command, type Player } from "./points";

export interface Side {
  readonly isComputer: boolean;
  readonly level: Level;
}

export type Sides = Readonly<Record<Player, Side>>;

/** `together`: both sides keep one rally going, and count it. `match`: they play for points. */
export const MODES = ["together", "match"] as const;
export type Mode = (typeof MODES)[number];

export interface Rally {
  /** Left out, it is a match. */
  readonly mode?: Mode;
  readonly sides: Sides;
  readonly server: Player;
  readonly seed: number;
  readonly nowMs: number;
  /** Until its `startMs`, the ball waits with the server. */
  readonly flight: Flight;
  /** Strokes in this point, the serve included. */
  readonly hits: number;
  readonly readyAtMs: Readonly<Record<Player, number>>;
}

export type RallyEvent =
  | { readonly type: "hit"; readonly player: Player; readonly hits: number }
  | { readonly type: "miss"; readonly player: Player }
  | { readonly type: "point"; readonly command: Command };

export interface RallyStep {
  readonly rally: Rally;
  readonly events: readonly RallyEvent[];
}

const SERVE_PAUSE_MS = 1800;
/** A lost ball rolls on for a moment, so that a child sees it go by before the score changes. */
const ROLL_OUT_MS = 250;
const COMPUTER_STAMINA = 0.96;

function serveFlight(sides: Sides, server: Player, nowMs: number): Flight {
  const receiver = opponentOf(server);
  return launch(receiver, sides[receiver].level, racketX(server), nowMs + SERVE_PAUSE_MS, 0);
}

export function startRally(sides: Sides, server: Player, seed: number, mode: Mode = "match"): Rally {
  return {
    mode,
    sides,
    server,
    seed,
    nowMs: 0,
    flight: serveFlight(sides, server, 0),
    hits: 0,
    readyAtMs: { A: 0, B: 0 },
  };
}

function hit(rally: Rally): RallyStep {
  const player = rally.flight.to;
  const to = opponentOf(player);
  const flight = launch(to, rally.sides[to].level, ballX(rally.flight, rally.nowMs), rally.nowMs, rally.hits);
  const hits = rally.hits + 1;
  return { rally: { ...rally, flight, hits }, events: [{ type: "hit", player, hits }] };
}

/** Decided by the seed and the flight alone, so that it comes out the same however often it is asked. */
export function computerReturns({ mode, sides, flight, seed, hits }: Rally): boolean {
  const { isComputer, level } = sides[flight.to];
  // As a child's partner it never drops the ball, so the count is the child's own.
  if (mode === "together" && !sides[opponentOf(flight.to)].isComputer) return isComputer;
  const luck = seededRandom(seed + Math.round(flight.startMs))();
  return isComputer && luck < PACES[level].computerSkill * COMPUTER_STAMINA ** (hits - 1);
}

/** The next thing that happens if nobody swings, and exactly when. */
function nextHappening(rally: Rally): { atMs: number; happen: (rally: Rally) => RallyStep } {
  const { flight, sides, server } = rally;
  if (rally.hits === 0) {
    return {
      atMs: flight.startMs,
      happen: (then) => ({ rally: { ...then, hits: 1 }, events: [{ type: "hit", player: server, hits: 1 }] }),
    };
  }
  if (computerReturns(rally)) return { atMs: flight.arrivalMs, happen: hit };
  return {
    atMs: flight.arrivalMs + flight.slackMs + ROLL_OUT_MS,
    happen: (then) => ({
      rally: { ...then, hits: 0, flight: serveFlight(sides, server, then.nowMs) },
      events: [{ type: "point", command: flight.to === "A" ? "PlayerBScores" : "PlayerAScores" }],
    }),
  };
}

/** Everything happens at its own exact time, never at a frame's, so the size of the steps cannot matter. */
export function advanceRally(start: Rally, elapsedMs: number): RallyStep {
  const endMs = start.nowMs + elapsedMs;
  const events: RallyEvent[] = [];
  let rally = start;
  for (let next = nextHappening(rally); next.atMs <= endMs; next = nextHappening(rally)) {
    const step = next.happen({ ...rally, nowMs: next.atMs });
    rally = step.rally;
    events.push(...step.events);
  }
  return { rally: { ...rally, nowMs: endMs }, events };
}

/** Whether a swing by this player would meet the ball, were they ready: the cue to swing. */
export function isBallInReach(rally: Rally, player: Player): boolean {
  return rally.flight.to === player && isWithinReach(rally.flight, rally.nowMs);
}

/**
 * In a match every press starts the recovery again, even one made while recovering, so a masher is
 * never ready. Together such a press costs nothing, so that the smallest player can keep up at first.
 */
export function swing(start: Rally, player: Player): RallyStep {
  const side = start.sides[player];
  const isRecovering = start.nowMs < start.readyAtMs[player];
  if (side.isComputer || (isRecovering && start.mode === "together")) return { rally: start, events: [] };
  const rally = {
    ...start,
    readyAtMs: { ...start.readyAtMs, [player]: start.nowMs + PACES[side.level].recoveryMs },
  };
  if (isRecovering) return { rally, events: [] };
  return isBallInReach(rally, player) ? hit(rally) : { rally, events: [{ type: "miss", player }] };
}
