import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export { sleep };
export const ROOT = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");

/** The user and group `nobody`, for what must not run as root. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "playpen-test-"));
  chmodSync(folder, 0o777);
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function signal(pid: number, name: NodeJS.Signals) {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended already.
  }
}

/** Starts a program in a process group of its own, which is ended with the test. */
export function start(
  command: string,
  args: string[],
  options: SpawnOptions = {},
  endWith: NodeJS.Signals = "SIGKILL",
) {
  const hasGroups = process.platform !== "win32";
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "pipe"], detached: hasGroups, ...options });
  let output = "";
  child.stdout?.on("data", (chunk) => (output += chunk));
  child.stderr?.on("data", (chunk) => (output += chunk));
  const exited = once(child, "exit").then(([code, signalName]) => code ?? signalName);
  const stop = async () => {
    signal(hasGroups ? -child.pid! : child.pid!, endWith);
    await exited;
  };
  onTestFinished(stop);
  return { child, pid: child.pid!, exited, stop, output: () => output };
}

export async function until<Value>(what: string, check: () => Value | Promise<Value>, timeoutMs = 20_000) {
  for (const endMs = Date.now() + timeoutMs; Date.now() < endMs; await sleep(20)) {
    const value = await check();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** The fields of /proc/PID/stat after the name: state, parent, group… */
export function statOf(pid: number | string) {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
  } catch {
    return undefined;
  }
}

/** The living members of a process group. */
export function processesOf(group: number) {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .filter((pid) => {
      const stat = statOf(pid);
      return stat && stat[0] !== "Z" && Number(stat[2]) === group;
    })
    .map(Number);
}
