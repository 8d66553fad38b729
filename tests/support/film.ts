import { execFileSync } from "node:child_process";
import type { Desktop } from "./desktop";

export async function film({ screen }: Desktop, frameMs: number, act: () => Promise<unknown>) {
  const frames: Buffer[] = [];
  const camera = setInterval(() => frames.push(screen.frame()), frameMs);
  await act().finally(() => clearInterval(camera));
  return frames;
}

export function convert({ screen }: Desktop, frames: Buffer[], before: string[], ...after: string[]) {
  const size = `${screen.width}x${screen.height}`;
  const from = ["-size", size, "-depth", "8", ...before, "bgra:-", "-alpha", "off"];
  execFileSync("convert", [...from, ...after], { input: Buffer.concat(frames) });
}
