import type { Bridge } from "#app/bridge";
import type { HeldKeys } from "#app/input";

const CHECK_MS = 100;

/**
 * After a dead key, X11's input method keeps releases from the page. So for as long as a key seems to be
 * down, main is asked whether it is. Returns a function to call after each press.
 */
export function findLostReleases(
  bridge: Bridge,
  held: () => HeldKeys,
  release: (code: string) => void,
): () => void {
  let isWatching = false;

  async function check(): Promise<void> {
    const asked = held();
    const keysUp = asked.size > 0 ? await bridge.findKeysUp([...asked.keys()]) : [];
    // A key that was heard from meanwhile may have gone down again after the answer was made.
    for (const code of keysUp) if (held().get(code) === asked.get(code)) release(code);
    isWatching = false;
    if (held().size > 0) watch();
  }

  function watch(): void {
    if (!isWatching) setTimeout(() => void check(), CHECK_MS);
    isWatching = true;
  }
  return watch;
}
