export type Player = "A" | "B";

export const PLAYERS: readonly Player[] = ["A", "B"];

/** Points won so far in one game. */
export interface State {
  readonly playerAScore: number;
  readonly playerBScore: number;
}

export type Command = "PlayerAScores" | "PlayerBScores";

export const initialState: State = Object.freeze({ playerAScore: 0, playerBScore: 0 });

export function opponentOf(player: Player): Player {
  return player === "A" ? "B" : "A";
}

export function pointsOf(state: State, player: Player): number {
  return player === "A" ? state.playerAScore : state.playerBScore;
}

/** A game is won with at least four points, and two more than the opponent. */
export function winnerOf(state: State): Player | undefined {
  return PLAYERS.find((player) => {
    const points = pointsOf(state, player);
    return points >= 4 && points - pointsOf(state, opponentOf(player)) >= 2;
  });
}

export function handle(command: Command, state: State): State {
  const point = winnerOf(state) ? 0 : 1;
  switch (command) {
    case "PlayerAScores":
      return { ...state, playerAScore: state.playerAScore + point };
    case "PlayerBScores":
      return { ...state, playerBScore: state.playerBScore + point };
    default:
      throw new TypeError(`Unknown command: ${String(command satisfies never)}`);
  }
}

/** How many points in a row would win the game for this player. */
export function pointsNeeded(state: State, player: Player): number {
  return Math.max(0, Math.max(4, pointsOf(state, opponentOf(player)) + 2) - pointsOf(state, player));
}
