/*
 * Switch scanning, for a player who can press only one or two switches. A ring steps through
 * groups of buttons; choosing a group makes it step through that group's buttons; choosing one of
 * those presses it. With one switch a timer steps, and with two the first switch does.
 */

/** How many buttons each group has. None is empty. */
export type Groups = readonly number[];

/** The ring: on a whole group or, once that is chosen, on one of its buttons. */
export interface Scan {
  readonly group: number;
  readonly button?: number;
}

export type ScanEvent = "step" | "choose";

export interface ScanStep {
  readonly scan: Scan;
  readonly pressed?: Required<Scan>;
}

/** Where there are no buttons to scan, the ring stays out of sight for this many steps between visits to the house. */
const STEPS_OF_PLAY = 3;

/** The ring's stops: the groups of buttons, and then the house. At an empty stop, the switch plays in the activity. */
export function ringStops<Button>(
  groups: readonly (readonly Button[])[],
  house: Button | null,
): (readonly Button[])[] {
  if (house === null) return [...groups];
  return [...(groups.length > 0 ? groups : Array.from({ length: STEPS_OF_PLAY }, () => [])), [house]];
}

/** A screen with one group has no groups to choose between. */
export function startScan(groups: Groups): Scan {
  return groups.length === 1 ? { group: 0, button: 0 } : { group: 0 };
}

export function stepScan(scan: Scan, event: ScanEvent, groups: Groups): ScanStep {
  const { group, button } = scan;
  const size = groups[group] ?? 0;
  // The screen changed, so restart the scan.
  if ((button ?? 0) >= size) return { scan: startScan(groups) };
  if (event === "choose") {
    if (button === undefined && size > 1) return { scan: { group, button: 0 } };
    return { scan: startScan(groups), pressed: { group, button: button ?? 0 } };
  }
  if (button === undefined) return { scan: { group: (group + 1) % groups.length } };
  if (button + 1 < size) return { scan: { group, button: button + 1 } };
  // Stepping off the end is the way out of a group that was chosen by mistake.
  return { scan: groups.length === 1 ? startScan(groups) : { group } };
}

/** A switch interface acts as a keyboard that sends Space and Enter, or as a gamepad. */
const FIRST_SWITCH = ["Space", "Button0", "Button2"];
const SECOND_SWITCH = ["Enter", "NumpadEnter", "Button1", "Button3"];

/** What a key or a button does when the child has this many switches. A lone switch may send either code. */
export function switchEventOf(code: string, switches: number): ScanEvent | undefined {
  if (switches === 0) return undefined;
  if (FIRST_SWITCH.includes(code)) return switches === 1 ? "choose" : "step";
  return SECOND_SWITCH.includes(code) ? "choose" : undefined;
}
