import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { app } from "electron";
import { stableHash } from "#app/random";

function canWriteIn(folder: string): boolean {
  const probe = join(folder, `.probe-${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    try {
      writeFileSync(probe, "probe");
    } finally {
      rmSync(probe, { force: true });
    }
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the folder for our own files, and gives Chromium one of its own inside it. Chromium takes
 * a folder that it cannot write to for another running instance, so on a full or read-only disk it
 * gets a temporary one and play goes on.
 */
export function chooseUserDataFolder(requested: string | undefined): string {
  const folder = resolve(requested ?? join(app.getPath("appData"), "Playpen"));
  const inside = join(folder, "chromium");
  const spare = join(tmpdir(), `playpen-${stableHash(folder)}`);
  app.setPath("userData", [inside, spare].find(canWriteIn) ?? inside);
  return folder;
}
