/* Works the buttons of a child's screen, where the browser's own handling is off, by keyboard, gamepad or switches. */
import { computed } from "@preact/signals";
import { isPressed, type Input } from "#app/input";
import { switchEventOf } from "#app/scanning";
import type { ActivityContext } from "../activity";
import { ARROW_KEYS, focusedButton, moveFocus, type Direction } from "./focus";
import { scanButtons } from "./scanner";

const MOVES: Readonly<Record<string, Direction | "next">> = {
  ...ARROW_KEYS,
  Button12: [0, -1],
  Button13: [0, 1],
  Button14: [-1, 0],
  Button15: [1, 0],
  Tab: "next",
};
/** A child does not know which of a gamepad's four buttons is A, so all of them press. */
const PRESSES = ["Space", "Enter", "NumpadEnter", "Button0", "Button1", "Button2", "Button3"];
const STICK_LEAN = 0.6;
const STICK_REPEAT_MS = 350;

/** The result takes each input, and says whether it was one that steers. */
export function steering(
  root: HTMLElement,
  { state, isPaused, lifetime }: Pick<ActivityContext, "state" | "isPaused" | "lifetime">,
): (input: Input) => boolean {
  const switches = computed(() => (isPaused.value ? 0 : state.value.settings.switches));
  const scan = scanButtons(
    root,
    switches,
    computed(() => state.value.settings.scanMs),
    lifetime,
  );
  let stickMovedAtMs = -Infinity;

  function followStick(x: number, y: number): void {
    if (x === 0 && y === 0) stickMovedAtMs = -Infinity;
    if (Math.hypot(x, y) < STICK_LEAN || performance.now() - stickMovedAtMs < STICK_REPEAT_MS) return;
    stickMovedAtMs = performance.now();
    moveFocus(root, Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)]);
  }

  return (input) => {
    if (input.type === "stick") followStick(input.x, input.y);
    if (!("code" in input)) return input.type === "stick";
    const switchEvent = switchEventOf(input.code, switches.value);
    const move = MOVES[input.code];
    if (switchEvent) {
      if (isPressed(input)) scan(switchEvent);
    } else if (move) {
      if (input.phase === "down") moveFocus(root, move);
    } else if (PRESSES.includes(input.code)) {
      if (isPressed(input)) focusedButton(root)?.click();
    } else return false;
    return true;
  };
}
