/* In a game of two people, the computer stands in for one who is not playing, until they play again. */
import { peopleOf } from "./game";
import type { Player } from "./points";
import type { SidePress } from "./presses";
import type { Sides } from "./rally";

const IGNORED_BALLS_UNTIL_STAND_IN = 2;

export interface Attendance {
  /** The balls that each side has lost since its last press. */
  readonly ignoredBalls: Readonly<Record<Player, number>>;
  /** The side that the computer has taken over. */
  readonly standIn?: Player;
}

/** A side that has never been pressed is taken over after its first ball. */
export const NOBODY_SEEN: Attendance = { ignoredBalls: { A: 1, B: 1 } };

/** `chosen` are the sides as chosen. The child keeps the left side unless the right one is being played. */
export function afterLostBall(attendance: Attendance, loser: Player, chosen: Sides): Attendance {
  if (attendance.standIn || peopleOf(chosen).length < 2) return attendance;
  const ignoredBalls = { ...attendance.ignoredBalls, [loser]: attendance.ignoredBalls[loser] + 1 };
  const isAway =
    ignoredBalls[loser] >= IGNORED_BALLS_UNTIL_STAND_IN && (loser === "B" || ignoredBalls.B === 0);
  return isAway ? { ignoredBalls, standIn: loser } : { ignoredBalls };
}

/**
 * Whoever is left alone may swing with any key, so a key takes a side back only while the ball is coming to that
 * side. Its switch always does.
 */
export function afterPress(
  attendance: Attendance,
  { half, isSwitch }: SidePress,
  ballTo: Player,
): Attendance {
  const { standIn } = attendance;
  if (!half || (standIn && !(half === standIn && (isSwitch || half === ballTo)))) return attendance;
  return { ignoredBalls: { ...attendance.ignoredBalls, [half]: 0 } };
}

/** The sides as they are played. */
export function sidesWith(chosen: Sides, standIn: Player | undefined): Sides {
  return standIn ? { ...chosen, [standIn]: { ...chosen[standIn], isComputer: true } } : chosen;
}
