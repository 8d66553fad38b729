import type { WebContents } from "electron";
import { messageOf } from "../base/errors";
import type { Log } from "../base/log";
import { tell } from "./ipc";

const PING_MS = 1000;
/** Counted in pings rather than time, so that a pause of main's own is not blamed on the page. */
const MISSED_PINGS_LIMIT = { running: 3, loading: 15 };
/** The page "keeps failing" after three failures this close together, and has recovered after this long without one. */
const FAILURE_MEMORY_MS = 30_000;
const FAILURES_BEFORE_EMERGENCY = 3;
/** Reloading from inside `render-process-gone` crashes Electron, and a quick loop of reloads would flicker. */
const RELOAD_DELAY_MS = { first: 50, again: 1000 };

export interface WatchdogEvents {
  readonly onGone: () => void;
  /** Called at the third failure in a row, and at each one after it. */
  readonly onKeepsFailing: () => void;
  readonly onRecovered: () => void;
}

export interface Watchdog {
  /** For a page that answers, but says that it can show nothing. */
  readonly reportFailure: (cause: string) => void;
  readonly stop: () => void;
}

/** Loads the page, and loads it again whenever it crashes or hangs. */
export function keepPageAlive(page: WebContents, url: string, log: Log, events: WatchdogEvents): Watchdog {
  let patience = MISSED_PINGS_LIMIT.loading;
  let failures = 0;
  let reloadTimer: NodeJS.Timeout | undefined;
  let forgetTimer: NodeJS.Timeout | undefined;

  function load(): void {
    patience = MISSED_PINGS_LIMIT.loading;
    page.loadURL(url).catch((error: unknown) => log.warn(`The page did not load: ${messageOf(error)}`));
  }

  function forget(): void {
    if (failures >= FAILURES_BEFORE_EMERGENCY) events.onRecovered();
    failures = 0;
  }

  function recover(cause: string): void {
    log.warn(`The page is gone (${cause}); reloading`);
    patience = MISSED_PINGS_LIMIT.loading;
    events.onGone();
    if (++failures >= FAILURES_BEFORE_EMERGENCY) events.onKeepsFailing();
    clearTimeout(forgetTimer);
    forgetTimer = setTimeout(forget, FAILURE_MEMORY_MS);
    clearTimeout(reloadTimer);
    reloadTimer = setTimeout(load, failures === 1 ? RELOAD_DELAY_MS.first : RELOAD_DELAY_MS.again);
  }

  function endHungPage(): void {
    log.warn("The page does not answer; ending it");
    patience = MISSED_PINGS_LIMIT.loading;
    const pid = page.getOSProcessId();
    try {
      if (pid <= 0) throw new Error("it has no process");
      // `forcefullyCrashRenderer` asks the process to crash itself, which a frozen one cannot do.
      process.kill(pid, "SIGKILL");
    } catch (error) {
      recover(messageOf(error));
    }
  }

  const onGone = (_event: unknown, { reason }: { reason: string }): void => recover(reason);
  page.on("render-process-gone", onGone);
  page.ipc.on("ping", () => (patience = MISSED_PINGS_LIMIT.running));
  page.on("console-message", ({ level, message }) => {
    if (level === "error") log.error(`Page: ${message}`);
  });
  const pinger = setInterval(() => (patience-- > 0 ? tell(page, "ping", undefined) : endHungPage()), PING_MS);
  load();

  function stop(): void {
    page.off("render-process-gone", onGone);
    for (const timer of [pinger, reloadTimer, forgetTimer]) clearTimeout(timer);
  }
  return { reportFailure: recover, stop };
}
