/* What a baby's hands do, as real key events. */
import type { Desktop } from "./desktop";
import { sleep } from "./processes";

const keys = (letters: string) => Array.from(letters, (letter) => `Key${letter}`);

/** Six neighbouring keys each, from the left of the keyboard to the right. */
export const PALMS = [
  keys("ASQWZX"),
  keys("DFERCV"),
  keys("GHTYBN"),
  keys("JKUIML"),
  [...keys("OP"), "Semicolon", "Quote", "Period", "BracketLeft"],
];

/** A palm's keys land a few milliseconds apart. */
export async function slap({ input }: Desktop, palm: string[], heldMs = 90) {
  for (const code of palm) {
    input.down(code);
    await sleep(4);
  }
  await sleep(heldMs);
  input.up(...palm);
}

/** Does `act` so many times, at a steady beat. */
export async function repeat(times: number, gapMs: number, act: (turn: number) => unknown) {
  const startMs = performance.now();
  for (let turn = 0; turn < times; turn++) {
    await act(turn);
    await sleep(startMs + (turn + 1) * gapMs - performance.now());
  }
}

export const poke = ({ input }: Desktop, code: string) => input.hold([code], 80);

export async function swipe({ input, screen }: Desktop, heightShare = 0.7) {
  await repeat(50, 14, (step) =>
    input.move(screen.width * (0.08 + step / 60), screen.height * (heightShare + 0.12 * Math.sin(step / 6))),
  );
}
