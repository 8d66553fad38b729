/*
 * Lets the keyboard or a gamepad move between and press the buttons of a child's screen, where the browser's own
 * handling is off.
 */
import { isPressed, type Input } from "#app/input";
import type { ActivityContext } from "./activity";
import { FOCUS_MOVES, focusedButton, moveFocus, PRESS_CODES } from "../ui/focus";
import { onEnd } from "../ui/lifetime";

const STICK_LEAN = 0.6;
const STICK_REPEAT_MS = 350;

/**
 * The result takes each input, and says whether it was one that steers. The buttons under `root` are
 * also opened to the ring of the switches, which the shell moves.
 */
export function steering(
  root: HTMLElement,
  { lifetime }: Pick<ActivityContext, "lifetime">,
): (input: Input) => boolean {
  root.toggleAttribute("data-steered", true);
  onEnd(lifetime, () => root.removeAttribute("data-steered"));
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
    const move = FOCUS_MOVES[input.code];
    if (move) {
      if (input.phase === "down") moveFocus(root, move);
      return true;
    }
    const button = PRESS_CODES.includes(input.code) ? focusedButton(root) : null;
    if (isPressed(input)) button?.click();
    return button !== null;
  };
}
