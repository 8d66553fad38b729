import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Desktop } from "./desktop";

/** Puts a script named `espeak-ng` first on the app's path. In it, `$REAL` is the real program. */
export function wrapEspeak(desktop: Desktop, script: string) {
  const folder = join(desktop.folder, "bin");
  const real = execFileSync("which", ["espeak-ng"], { encoding: "utf8" }).trim();
  mkdirSync(folder);
  writeFileSync(join(folder, "espeak-ng"), `#!/bin/sh\nREAL=${real}\n${script}\n`, { mode: 0o755 });
  desktop.env.PATH = `${folder}:${desktop.env.PATH}`;
}

/** Call it before the app starts. The result gives all that has been said so far, each as "voice text". */
export function noteSpeech(desktop: Desktop) {
  const file = join(desktop.folder, "said.txt");
  writeFileSync(file, "");
  wrapEspeak(
    desktop,
    `[ "$1" = --voices ] && exec $REAL "$@"
    text=$(cat); for language; do :; done
    echo "\${language%+*} $text" >> ${file}; echo "$text" | $REAL "$@"`,
  );
  return () => readFileSync(file, "utf8").trim().split("\n");
}
