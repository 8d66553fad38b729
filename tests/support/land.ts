/* Playing on the toy's land with the mouse. */
import { landFor } from "#app/land";
import { newPlayer, setupOf } from "../unit/toy/player";
import { poke, repeat } from "./baby";
import type { Desktop } from "./desktop";
import { untilStill } from "./pixels";
import { sleep } from "./processes";

type Pixel = readonly [x: number, y: number];

export const landOf = ({ screen }: Desktop) => landFor(screen.width / screen.height);
export const pixelOf = ({ screen }: Desktop, { x, y }: { x: number; y: number }): Pixel => [
  x * screen.height,
  y * screen.height,
];

/** Pokes each key on an empty land, and gives the middle of each picture. The rules say where they settle. */
export async function letOut(desktop: Desktop, codes: string[]) {
  const player = newPlayer(setupOf({ land: landOf(desktop) }));
  for (const code of codes) {
    player.press([code]);
    player.wait(4000);
    await poke(desktop, code);
    await sleep(1200);
    await untilStill(desktop);
  }
  return player.toy.sprites.map(({ move: { to } }) =>
    pixelOf(desktop, { x: to.x, y: to.y - 0.45 * to.size }),
  );
}

export async function drag({ input }: Desktop, [fromX, fromY]: Pixel, [toX, toY]: Pixel) {
  input.move(fromX, fromY);
  await sleep(30);
  input.button(true);
  await repeat(41, 22, (step) =>
    input.move(fromX + ((toX - fromX) * step) / 40, fromY + ((toY - fromY) * step) / 40),
  );
  await sleep(200);
  input.button(false);
}
