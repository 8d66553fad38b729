/*
 * Keeps Playpen to one copy for each data folder. Electron's own lock is a file, which a full disk refuses. The name
 * of a socket or a pipe needs no disk, except on a Mac, and is free again as soon as its owner dies.
 */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, realpathSync, rmSync } from "node:fs";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";

/** What a second start of Playpen asks of the one that is running. */
export type SecondStart = "play" | "lockOnly";

export interface OnlyCopy {
  onSecondStart(listener: (start: SecondStart) => void): void;
}

/** One spelling for a folder, whichever links lead to it, and whether or not it exists yet. */
function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

function addressOf(folder: string): string {
  const name = `playpen-${createHash("sha256").update(realPathOf(folder)).digest("hex").slice(0, 24)}`;
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  return process.platform === "linux" ? `\0${name}` : join(tmpdir(), name);
}

const succeeds = (attempt: Promise<unknown>): Promise<boolean> =>
  attempt.then(
    () => true,
    () => false,
  );
const listens = (server: Server, address: string): Promise<boolean> =>
  succeeds(once(server.listen(address), "listening"));

/** Gives `undefined` if another copy has the folder. That copy has then been told of `start`. */
export async function claimFolder(folder: string, start: SecondStart): Promise<OnlyCopy | undefined> {
  const address = addressOf(folder);
  let onStart: ((start: SecondStart) => void) | undefined;
  const server = createServer((socket) =>
    socket
      .on("error", () => undefined)
      .once("data", (text) => onStart?.(String(text) === "lockOnly" ? "lockOnly" : "play")),
  );
  if (!(await listens(server, address))) {
    if (await succeeds(once(connect(address).end(start), "finish"))) return undefined;
    // Nobody answers, so this is the file that a crash has left on a Mac.
    if (process.platform === "darwin") rmSync(address, { force: true });
    await listens(server, address);
  }
  return { onSecondStart: (listener) => void (onStart = listener) };
}
