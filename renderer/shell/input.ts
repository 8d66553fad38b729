import type { Bridge } from "#app/bridge";
import type { KeyInput } from "#app/keyboard";

export interface KeyRouter {
  /** `character` is what the key types in the system's layout. Returns whether the browser may act on the key too. */
  route(input: KeyInput, character: string): "browser" | "taken";
  /** Releases that happen while we are out of focus never arrive. */
  forgetHeldKeys(): void;
}

/** The one path for keys, whether they come from the DOM or were swallowed by the lock and handed over. */
export function listenToKeys(bridge: Bridge, router: KeyRouter): void {
  const held = new Set<string>();

  function deliver({ code, phase, repeat }: KeyInput, character: string): "browser" | "taken" {
    // A swallowed key comes with no word of repeating, and Chromium misses some on X11.
    const input = { code, phase, repeat: phase === "down" && (repeat || held.has(code)) };
    if (phase === "down") held.add(code);
    else held.delete(code);
    document.documentElement.dataset.input = "keyboard";
    const result = router.route(input, character);
    // macOS sends no release for a key that comes up while Cmd is down.
    if (phase === "up" && code.startsWith("Meta") && navigator.userAgent.includes("Macintosh")) forget();
    return result;
  }

  function forget(): void {
    held.clear();
    router.forgetHeldKeys();
  }

  function onKey(event: KeyboardEvent): void {
    const input = {
      code: event.code || "Unidentified",
      phase: event.type === "keydown" ? "down" : "up",
      repeat: event.repeat,
    } as const;
    if (deliver(input, event.key) === "taken") event.preventDefault();
  }

  addEventListener("keydown", onKey, true);
  addEventListener("keyup", onKey, true);
  addEventListener("blur", forget);
  bridge.onKey((input) => deliver(input, ""));
}

/** Lets the styles show the focus only to somebody who is using the keyboard. */
export function trackInputKind(): void {
  const { dataset } = document.documentElement;
  const usePointer = (): void => {
    if (dataset.input !== "pointer") dataset.input = "pointer";
  };
  addEventListener("pointerdown", usePointer, true);
  addEventListener(
    "pointermove",
    ({ movementX, movementY }) => (movementX || movementY) && usePointer(),
    true,
  );
  // A long touch on the padlock would otherwise end in a context-menu gesture.
  addEventListener("contextmenu", (event) => event.preventDefault());
}

const DOUBLE_CLICK_MS = 300;

/** A child's double click must not press whatever its first half has brought under the pointer. */
export function ignoreStrayClicks(stage: HTMLElement): void {
  let last: { readonly button: WeakRef<Element> | undefined; readonly atMs: number } | undefined;
  function onClick(event: MouseEvent): void {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const isStray =
      last &&
      event.detail > 1 &&
      button !== last.button?.deref() &&
      event.timeStamp - last.atMs < DOUBLE_CLICK_MS;
    if (isStray) event.stopPropagation();
    else last = { button: button ? new WeakRef(button) : undefined, atMs: event.timeStamp };
  }
  stage.addEventListener("click", onClick, true);
}
