import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isPress, type KeyInput } from "#app/keyboard";

const DIRECTIONS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PRESSING_KEYS = ["Space", "Enter", "NumpadEnter"];
/** A step sideways counts as this many forwards, so that the focus keeps to its row or column. */
const SIDEWAYS_COST = 3;

function centreOf(element: Element): readonly [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function nearestTowards(
  from: HTMLElement,
  [dx, dy]: readonly [number, number],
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

/**
 * The keyboard on a child's screen, where the browser's own handling is off: arrows and Tab move
 * among the buttons, and Space and Enter press. Returns whether the key was one of those.
 */
export function steer(root: HTMLElement, input: KeyInput): boolean {
  const direction = DIRECTIONS[input.code];
  const isPressing = PRESSING_KEYS.includes(input.code);
  if (!direction && !isPressing && input.code !== "Tab") return false;
  if (input.phase === "up" || (isPressing && !isPress(input))) return true;

  const buttons = [...root.querySelectorAll("button")];
  const current = buttons.find((button) => button === document.activeElement) ?? startOf(root);
  if (!current) return true;
  const next = buttons[(buttons.findIndex((button) => button === current) + 1) % buttons.length];
  if (isPressing) current.click();
  else
    ((direction ? nearestTowards(current, direction, buttons) : next) ?? current).focus({
      preventScroll: true,
    });
  return true;
}

/** Give the result to a screen's root: the focus goes to its `data-start` button whenever `occasion` changes. */
export function useStartingFocus(occasion?: unknown): RefObject<HTMLDivElement | null> {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (root.current) startOf(root.current)?.focus({ preventScroll: true });
  }, [occasion]);
  return root;
}
