import type { InputListener } from "./index";

const PHASES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "up" } as const;
const WHEEL_NOTCH_PX = 120;

const placeOf = ({ clientX, clientY }: MouseEvent): { x: number; y: number } => ({
  x: clientX / innerWidth,
  y: clientY / innerHeight,
});

export function listenToPointers(deliver: InputListener): void {
  function onPointer(event: PointerEvent): void {
    const phase = PHASES[event.type as keyof typeof PHASES];
    // Chromium makes up a move when the page changes under a pointer that lies still.
    if (phase === "move" && !event.movementX && !event.movementY) return;
    // The padlock and the house are the shell's, not part of the game.
    if (phase === "down" && event.target instanceof Element && event.target.closest(".corner")) return;
    const pressure = event.pointerType === "pen" ? event.pressure : undefined;
    deliver({ type: "pointer", id: event.pointerId, phase, pressure, ...placeOf(event) });
  }
  for (const type of Object.keys(PHASES) as (keyof typeof PHASES)[]) addEventListener(type, onPointer, true);
  addEventListener(
    "wheel",
    (event) =>
      deliver({ type: "wheel", steps: (event.deltaY || event.deltaX) / WHEEL_NOTCH_PX, ...placeOf(event) }),
    { passive: true },
  );
  // A long touch on the padlock would otherwise end in a context-menu gesture.
  addEventListener("contextmenu", (event) => event.preventDefault());
}

/** A small child's double click is slow. */
const DOUBLE_CLICK_MS = 600;
const DOUBLE_CLICK_PX = 24;

/** The second half of a double click must not press whatever the first has brought under the pointer. */
export function ignoreStrayClicks(root: HTMLElement): void {
  let last:
    | { readonly button: WeakRef<Element>; readonly event: Pick<MouseEvent, "x" | "y" | "timeStamp"> }
    | undefined;
  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element && event.target.closest("button");
    // A button pressed by keyboard gets a click too, with a `detail` of 0.
    if (!button || event.detail === 0) return;
    const { x, y, timeStamp } = event;
    const isStray =
      last &&
      button !== last.button.deref() &&
      timeStamp - last.event.timeStamp < DOUBLE_CLICK_MS &&
      Math.hypot(x - last.event.x, y - last.event.y) < DOUBLE_CLICK_PX;
    if (isStray) event.stopPropagation();
    else last = { button: new WeakRef(button), event: { x, y, timeStamp } };
  }
  root.addEventListener("click", onClick, true);
}
