import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { until } from "./processes";

/** A `PATH` on which each system's screen locker is a stand-in that only writes down its arguments. */
export function pathWithStandInLocker(folder: string) {
  const [bin, file] = [join(folder, "stand-ins"), join(folder, "locked.txt")];
  mkdirSync(bin, { recursive: true });
  for (const name of ["loginctl", "pmset"])
    writeFileSync(join(bin, name), `#!/bin/sh\necho "$@" >> "${file}"\n`, { mode: 0o755 });
  writeFileSync(join(bin, "rundll32.cmd"), `@echo %* >> "${file}"\r\n`);
  return `${bin}${delimiter}${process.env.PATH}`;
}

/** What the stand-in has been asked so far. */
export function screenLocksIn(folder: string) {
  const file = join(folder, "locked.txt");
  return existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : [];
}

/** Waits until the shell that would run the locker, and the stand-in itself, have ended on this desktop. */
export function untilNothingWaitsForExit({ folder }: { folder: string }) {
  function isWaiting(pid: string) {
    try {
      const [command, env] = ["cmdline", "environ"].map((name) =>
        readFileSync(`/proc/${pid}/${name}`, "utf8"),
      );
      return command.includes("lock-session") && env.includes(folder);
    } catch {
      return false;
    }
  }
  return until("the locker's shell to end", () => !readdirSync("/proc").some(isWaiting));
}
