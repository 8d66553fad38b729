import type { Keyboard } from "../thread/lock-loop";
import { TapPolicy, type KeyListener, type TapEvent } from "./tap-policy";

export interface OpenTap {
  isEnabled(): boolean;
  close(): void;
}

/** Keeps an event tap open for as long as the lock wants one. */
export function tapKeeper(
  openTap: (swallows: (event: TapEvent) => boolean) => OpenTap | undefined,
  onKey: KeyListener,
): Keyboard {
  const policy = new TapPolicy(onKey);
  let tap: OpenTap | undefined;

  function release(): void {
    tap?.close();
    tap = undefined;
    policy.releaseAll();
  }

  return {
    take(_window, { isTyping }) {
      policy.isTyping = isTyping;
      if (tap?.isEnabled()) return true;
      // A tap that macOS turned off is replaced, never turned on again: without the permission, that can freeze all input.
      release();
      tap = openTap((event) => policy.swallows(event));
      return tap !== undefined;
    },
    release,
  };
}
