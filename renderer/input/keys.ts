import type { KeyInput } from "#app/input";
import { IS_MAC } from "../ui/platform";
import type { InputListener } from "./index";

/** `releaseAll` is called when the releases of held keys will never arrive. */
export function listenToKeys(deliver: InputListener, releaseAll: () => void): void {
  function onKey(event: KeyboardEvent): void {
    // One from `raiseKeyEvent` has been delivered already.
    if (!event.isTrusted) return;
    const { key, repeat } = event;
    const code = event.code || "Unidentified";
    const phase = event.type === "keydown" ? "down" : "up";
    if (deliver({ type: "key", code, phase, repeat, key }) === "taken") event.preventDefault();
    // macOS sends no release for a key that comes up while Cmd is down.
    if (IS_MAC && phase === "up" && key === "Meta") releaseAll();
  }

  addEventListener("keydown", onKey, true);
  addEventListener("keyup", onKey, true);
  addEventListener("blur", releaseAll);
}

/** Lets a grown-ups' screen hear a key that the lock kept from the browser. The browser itself does not act on it. */
export function raiseKeyEvent({ phase, ...key }: KeyInput, held: readonly string[]): void {
  const isHeld = (modifier: string): boolean => held.some((code) => code.startsWith(modifier));
  const modifiers = { ctrlKey: isHeld("Control"), altKey: isHeld("Alt"), metaKey: isHeld("Meta") };
  document.activeElement?.dispatchEvent(
    new KeyboardEvent(`key${phase}`, { ...key, ...modifiers, bubbles: true }),
  );
}
