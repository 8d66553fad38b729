import { winnerOf, type Player, type State } from "./points";

const POINT_CALLS = [0, 15, 30, 40] as const;
export type PointCall = (typeof POINT_CALLS)[number];

/** What the umpire calls, as data for a screen to translate. */
export type Call =
  | { readonly kind: "win"; readonly player: Player }
  | { readonly kind: "advantage"; readonly player: Player }
  | { readonly kind: "deuce" }
  | { readonly kind: "points"; readonly a: PointCall; readonly b: PointCall };

/** A scorer either calls the state, or passes it on by returning `undefined`. */
type Scorer = (state: State) => Call | undefined;

const bothAtForty = (state: State): boolean => state.playerAScore >= 3 && state.playerBScore >= 3;

const win: Scorer = (state) => {
  const player = winnerOf(state);
  return player && { kind: "win", player };
};

const advantage: Scorer = (state) =>
  bothAtForty(state) && state.playerAScore !== state.playerBScore
    ? { kind: "advantage", player: state.playerAScore > state.playerBScore ? "A" : "B" }
    : undefined;

const deuce: Scorer = (state) =>
  bothAtForty(state) && state.playerAScore === state.playerBScore ? { kind: "deuce" } : undefined;

const earlyGame: Scorer = (state) => {
  const a = POINT_CALLS[state.playerAScore];
  const b = POINT_CALLS[state.playerBScore];
  return a === undefined || b === undefined ? undefined : { kind: "points", a, b };
};

/** In priority order: each stage sees only what the ones before it passed on. */
const SCORERS: readonly Scorer[] = [win, advantage, deuce, earlyGame];

export function callOf(state: State): Call {
  const isCount = (points: number): boolean => Number.isInteger(points) && points >= 0;
  const call =
    isCount(state.playerAScore) && isCount(state.playerBScore)
      ? SCORERS.reduce<Call | undefined>((called, scorer) => called ?? scorer(state), undefined)
      : undefined;
  if (!call)
    throw new RangeError(`${state.playerAScore} points to ${state.playerBScore} is not a tennis score`);
  return call;
}

export function score(state: State): string {
  const call = callOf(state);
  switch (call.kind) {
    case "win":
      return `Player ${call.player} Wins`;
    case "advantage":
      return `Advantage Player ${call.player}`;
    case "deuce":
      return "Deuce";
    case "points":
      return `${call.a || "L"}-${call.b || "L"}`;
  }
}
