import { app, powerMonitor, type BrowserWindow } from "electron";
import { messageOf } from "./base/errors";
import type { Log } from "./base/log";
import type { System } from "./systems/system";

/** The process exits after this long even if clean-up stalls, and the system then releases the lock. */
const CLEAN_UP_LIMIT_MS = 2500;
const EXIT_LIMIT_S = 3;
const LAUNCHER_CHECK_MS = 1000;

type Step = (exitCode: number) => void | Promise<void>;

/** The one way in which the app ends. */
export class Shutdown {
  readonly #log: Log;
  readonly #steps: Step[] = [];
  #hasBegun = false;

  constructor(log: Log, system: Pick<System, "exitAfter">) {
    this.onQuit((exitCode) => system.exitAfter?.(EXIT_LIMIT_S, exitCode));
    this.#log = log;
    // Electron's default is an error dialog, which would be unreachable behind the lock.
    const fail = (error: unknown): void => {
      log.error(`Uncaught error: ${error instanceof Error ? error.stack : String(error)}`);
      this.quit("an uncaught error", 1);
    };
    process.on("uncaughtException", fail).on("unhandledRejection", fail);
    // Writing to a closed terminal must not crash the app, which would end the lock.
    for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);
  }

  /** Steps run side by side, so one that fails or stalls holds up no other. */
  onQuit(step: Step): void {
    this.#steps.push(step);
  }

  quit(cause: string, exitCode = 0): void {
    if (this.#hasBegun) return;
    this.#hasBegun = true;
    this.#log.info(`Quitting on ${cause}`);
    setTimeout(() => app.exit(exitCode), CLEAN_UP_LIMIT_MS);
    const running = this.#steps.map(async (step) => {
      try {
        await step(exitCode);
      } catch (error) {
        this.#log.warn(`Clean-up failed: ${messageOf(error)}`);
      }
    });
    void Promise.all(running).then(() => app.exit(exitCode));
  }

  /** Signals and a system shutdown always end the app. Call once it is ready, after Electron has set its own handlers. */
  obeySystem(window: BrowserWindow, mayQuit: () => boolean): void {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      // `atomically` has a listener that raises the signal again, and only a first listener displaces Electron's.
      process.removeAllListeners(signal).on(signal, () => this.quit(signal));
    }
    powerMonitor.on("shutdown", () => this.quit("system shutdown"));
    window.on("session-end", () => this.quit("the end of the session"));
    app.on("before-quit", (event) => {
      event.preventDefault();
      if (mayQuit()) this.quit("request");
    });
    this.#followLauncher();
  }

  /** A launcher that is killed outright cannot pass the signal on. */
  #followLauncher(): void {
    const pid = Number(process.env.PLAYPEN_LAUNCHER_PID);
    if (!pid) return;
    setInterval(() => {
      try {
        process.kill(pid, 0);
      } catch {
        this.quit("the end of the launcher", 1);
      }
    }, LAUNCHER_CHECK_MS);
  }
}
