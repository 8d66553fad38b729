import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

export type Direction = readonly [x: number, y: number];

export const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};

/** The keys and buttons that press what has the focus. A child does not know which of a gamepad's four is A. */
export const PRESS_CODES = ["Space", "Enter", "NumpadEnter", "Button0", "Button1", "Button2", "Button3"];

/** The keys and buttons that move the focus. */
export const FOCUS_MOVES: Readonly<Record<string, Direction | "next">> = {
  ...ARROW_KEYS,
  Button12: [0, -1],
  Button13: [0, 1],
  Button14: [-1, 0],
  Button15: [1, 0],
  Tab: "next",
};

/** A step sideways counts as this many forwards, so that the focus keeps to its row or column. */
const SIDEWAYS_COST = 3;

function centreOf(element: Element): readonly [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearestTowards(
  from: HTMLElement,
  [dx, dy]: Direction,
  buttons: readonly HTMLElement[],
): HTMLElement | undefined {
  const [fromX, fromY] = centreOf(from);
  const least = Math.min(from.offsetWidth, from.offsetHeight) / 3;
  return buttons
    .map((button) => {
      const [x, y] = centreOf(button);
      const forwards = (x - fromX) * dx + (y - fromY) * dy;
      return {
        button,
        forwards,
        cost: forwards + SIDEWAYS_COST * Math.abs((x - fromX) * dy + (y - fromY) * dx),
      };
    })
    .filter(({ forwards }) => forwards > least)
    .sort((first, second) => first.cost - second.cost)[0]?.button;
}

function startOf(root: ParentNode): HTMLElement | null {
  return root.querySelector<HTMLElement>("[data-start]") ?? root.querySelector("button");
}

/** The button that has the focus, or else the one that should. */
export function focusedButton(root: HTMLElement): HTMLElement | null {
  return root.querySelector<HTMLElement>("button:focus") ?? startOf(root);
}

/** Moves the focus as the eye sees the buttons, or to the next in their order. The shell's house is one of them. */
export function moveFocus(root: HTMLElement, direction: Direction | "next"): void {
  const house = [...document.querySelectorAll<HTMLElement>(".way-home")];
  const buttons = [...root.querySelectorAll("button"), ...house];
  const current = house.find((button) => button === document.activeElement) ?? focusedButton(root);
  if (!current) return;
  const next =
    direction === "next"
      ? buttons[(buttons.indexOf(current) + 1) % buttons.length]
      : nearestTowards(current, direction, buttons);
  (next ?? current).focus({ preventScroll: true });
}

/**
 * Give the result to a screen's root: the focus goes to its `data-start` button whenever `trigger`
 * changes, unless it is on a `data-keeps-focus` button, which a player presses many times over.
 */
export function useStartingFocus(trigger?: unknown): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (root.current && !root.current.querySelector("[data-keeps-focus]:focus"))
      startOf(root.current)?.focus({ preventScroll: true });
  }, [trigger]);
  return root;
}
