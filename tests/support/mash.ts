import { randomInteger, seededRandom, shuffled } from "#app/base";
import type { Desktop } from "./desktop";
import { sleep } from "./processes";
import { KEYCODES } from "./keycodes";

const ALL_KEYS = Object.keys(KEYCODES);
/** Weighted towards the keys that press buttons, or a mash would seldom get anywhere. */
const STEERING_KEYS = ["Space", "Enter", "Tab", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** Seeded single keys, palms, clicks with any button, drags and scrolling, at about 40 a second. */
export async function mash({ input, screen }: Desktop, seed: number, actions: number) {
  const random = seededRandom(seed);
  const somewhere = () => input.move(random() * screen.width, random() * screen.height);
  for (let action = 0; action < actions; action++) {
    const kind = random();
    if (kind < 0.3) {
      const button = random() < 0.7 ? 1 : randomInteger(random, 2, 9);
      somewhere();
      input.button(true, button);
      await sleep(10);
      if (random() < 0.2) somewhere();
      input.button(false, button);
    } else {
      const keys = shuffled(random, kind < 0.55 ? STEERING_KEYS : ALL_KEYS);
      await input.hold(keys.slice(0, kind > 0.85 ? randomInteger(random, 2, 6) : 1), 10);
    }
    await sleep(randomInteger(random, 0, 25));
  }
}

/** Keys, a scribbling pointer, its buttons and the wheel, all at once. `keyGapMs` is the time from key to key. */
export async function everyHand(
  { input, screen }: Desktop,
  durationMs: number,
  keys: string[],
  keyGapMs = 45,
) {
  const endMs = performance.now() + durationMs;
  async function repeat(gapMs: number, act: (turn: number) => unknown) {
    for (let turn = 0; performance.now() < endMs; turn++) await Promise.all([act(turn), sleep(gapMs)]);
  }
  const click = (button: number) => [true, false].forEach((isDown) => input.button(isDown, button));
  await Promise.all([
    repeat(keyGapMs, (turn) => input.hold([keys[turn % keys.length]], 20)),
    // Within one third by third of the screen, where it adds up soonest.
    repeat(12, (turn) =>
      input.move(
        screen.width * (0.6 + 0.15 * Math.sin(turn / 2.3)),
        screen.height * (0.4 + 0.15 * Math.sin(turn / 7)),
      ),
    ),
    repeat(190, () => click(1)),
    repeat(60, (turn) => click(turn % 20 < 10 ? 4 : 5)),
  ]);
}
