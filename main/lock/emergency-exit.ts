import type { uIOhook } from "uiohook-napi";
import { CHORD_HOLD_MS, NO_KEYS_DOWN, trackChord } from "#app/kiosk";
import type { KeyInput } from "#app/input";
import { messageOf } from "../base/errors";
import type { Log } from "../base/log";
import type { LockAdapter } from "../systems/adapter";
import { codeOfScan } from "../systems/scan-codes";

export interface EmergencyExitParts {
  readonly adapter: Pick<LockAdapter, "observeKeys">;
  /** Rejects where uiohook is missing, would see nothing, or might freeze. */
  readonly loadUiohook: () => Promise<Pick<typeof uIOhook, "on" | "removeAllListeners" | "start" | "stop">>;
  readonly log: Log;
  readonly onChord: () => void;
}

/** uiohook numbers keys by scan code, with a prefix in the high byte for the extended ones. */
function codeOfUiohookKey(keycode: number): string {
  return codeOfScan(keycode & 0xff, keycode > 0xff);
}

/** The parent's way out when the page, and the gate with it, keeps failing: main watches for the chord. */
export class EmergencyExit {
  readonly #parts: EmergencyExitParts;
  #stops: (() => void)[] = [];
  #armed: Promise<boolean> | undefined;

  constructor(parts: EmergencyExitParts) {
    this.#parts = parts;
  }

  /** Resolves to whether anything can see the keys. Arming again changes nothing. */
  arm(): Promise<boolean> {
    return (this.#armed ??= this.#watch());
  }

  disarm(): void {
    this.#armed = undefined;
    for (const stop of this.#stops) stop();
    this.#stops = [];
  }

  async #watch(): Promise<boolean> {
    const { adapter, log } = this.#parts;
    if (adapter.observeKeys) {
      adapter.observeKeys(this.#chordWatcher());
      this.#stops.push(() => adapter.observeKeys?.(undefined));
    }
    try {
      await this.#watchThroughUiohook();
      return true;
    } catch (error) {
      log.warn(`Doing without uiohook: ${messageOf(error).split("\n")[0]}`);
      return adapter.observeKeys !== undefined;
    }
  }

  async #watchThroughUiohook(): Promise<void> {
    const stops = this.#stops;
    const hook = await this.#parts.loadUiohook();
    const wasDisarmed = stops !== this.#stops;
    if (wasDisarmed) return;
    const watch = this.#chordWatcher();
    // An exception inside a uiohook listener aborts the process, so the work is done on a later tick.
    const relay = (phase: KeyInput["phase"]) => (event: { keycode: number }) =>
      void setImmediate(() => watch({ code: codeOfUiohookKey(event.keycode), phase, repeat: false }));
    hook.start();
    hook.on("keydown", relay("down")).on("keyup", relay("up"));
    this.#stops.push(() => hook.removeAllListeners().stop());
    this.#parts.log.info("Watching for the gate chord through uiohook");
  }

  /** Each source of keys needs its own watcher, since two sources may report the same press. */
  #chordWatcher(): (input: KeyInput) => void {
    let chord = NO_KEYS_DOWN;
    let timer: NodeJS.Timeout | undefined;
    this.#stops.push(() => clearTimeout(timer));
    return (input) => {
      const { sinceMs } = chord;
      chord = trackChord(chord, input, performance.now());
      // This chord quits without a question, so any other key that is down cancels it.
      if (chord.otherKeys) chord = { ...chord, sinceMs: undefined };
      if (chord.sinceMs === sinceMs) return;
      clearTimeout(timer);
      if (chord.sinceMs !== undefined) timer = setTimeout(this.#parts.onChord, CHORD_HOLD_MS);
    };
  }
}
