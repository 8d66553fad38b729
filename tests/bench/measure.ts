import { cpSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { electronPath, type App } from "../support/app";
import type { Framebuffer } from "../support/framebuffer";
import { processesOf, scratchFolder, statOf } from "../support/processes";

/** Chromium's sandbox needs a user other than root, who needs a copy of Electron that they may read. */
export function copyElectron() {
  const runtime = scratchFolder();
  cpSync(dirname(electronPath()), runtime, { recursive: true, dereference: true });
  return join(runtime, "electron");
}

/** The environment of a user with an empty home. */
export function newHome() {
  const home = scratchFolder();
  return { HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home, XDG_RUNTIME_DIR: home };
}

export function percentile(values: number[], share: number) {
  return values.toSorted((first, second) => first - second)[Math.ceil(share * values.length) - 1];
}
export const median = (values: number[]) => percentile(values, 0.5);

const nap = new Int32Array(new SharedArrayBuffer(4));
/** Finer than a timer, and leaves the processor to the app. */
export const pause = (durationMs: number) => void Atomics.wait(nap, 0, 0, durationMs);

/** Enough rows to cross any letter that a contender draws, wherever it draws it. */
export const glanceAt = (screen: Framebuffer) =>
  screen.watchRows(Array.from({ length: Math.floor(screen.height / 48) }, (_, index) => 24 + index * 48));

/**
 * Milliseconds from `act` until `isDone`, or `undefined` if that takes longer than `limitMs`. Looking takes a core from the
 * app, so it looks less often as time passes, which can only add a hundredth.
 */
export function timeUntil(act: () => void, isDone: () => boolean, limitMs: number) {
  const startMs = performance.now();
  const elapsedMs = () => performance.now() - startMs;
  for (act(); !isDone(); pause(Math.max(0.2, elapsedMs() / 100))) if (elapsedMs() > limitMs) return undefined;
  return elapsedMs();
}

/** The frames a second that the page itself counts while `act` runs. */
export async function pageFrameRate({ page }: App, act: () => Promise<unknown>) {
  await page.evaluate(
    "window.frameCount = 0; (function count() { frameCount++; requestAnimationFrame(count); })()",
  );
  const startMs = performance.now();
  await act();
  return (1000 * Number(await page.evaluate("frameCount"))) / (performance.now() - startMs);
}

/** `Pss` shares common pages out among their users. `Private_Dirty` is what a leak would make grow. */
export function memoryMiB(group: number, field: "Pss" | "Private_Dirty" = "Pss") {
  const of = (pid: number) =>
    Number(
      new RegExp(`^${field}:\\s+(\\d+)`, "m").exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1],
    );
  return processesOf(group).reduce((sum, pid) => sum + of(pid), 0) / 1024;
}

/** User and system time of a process group; /proc counts in hundredths of a second. */
export function cpuMs(group: number) {
  return processesOf(group).reduce(
    (sum, pid) => sum + 10 * (Number(statOf(pid)![11]) + Number(statOf(pid)![12])),
    0,
  );
}

/** A missed target fails the benchmark, once it has printed the rest. */
export function report(measure: string, figures: string, target?: string, isMet?: boolean) {
  process.stdout.write(
    `| ${measure} | ${figures} | ${target ? `${target}: ${isMet ? "met" : "MISSED"}` : ""} |\n`,
  );
  if (target) expect.soft(isMet, `${measure}: ${figures}, ${target}`).toBe(true);
}
