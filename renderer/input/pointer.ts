import type { InputListener } from "./index";

const PHASES = {
  pointerdown: "down",
  pointermove: "move",
  pointerup: "up",
  pointercancel: "cancel",
} as const;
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
    // The padlock has rules of its own.
    if (phase === "down" && event.target instanceof Element && event.target.closest(".padlock")) return;
    const device = (["pen", "touch"] as const).find((type) => type === event.pointerType) ?? "mouse";
    const pressure = device === "pen" ? event.pressure : undefined;
    const { pointerId: id, timeStamp: atMs } = event;
    deliver({ type: "pointer", device, id, phase, pressure, atMs, ...placeOf(event) });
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
