import fc from "fast-check";
import { keyTableOf, otherPictures, rowFor, type KeyRow } from "#app/keys";
import { KEY_CODES } from "#app/input";
import { landFor } from "#app/land";
import { figuresAt, startToy, stepToy, type ToyEvent, type ToySetup, type ToySound } from "#app/toy";
import { book } from "../../../app/i18n/books/en";
import { PALMS } from "../../support/baby";
import { BASE_KEYS } from "../../support/base-keys";

const FRAME_MS = 1000 / 60;
export const [WIDE, UPRIGHT] = [1366 / 768, 600 / 1024];

export function setupOf(changes: Partial<ToySetup> = {}, ownKeys: KeyRow[] = []): ToySetup {
  const printedKeys = keyTableOf(BASE_KEYS);
  return {
    book,
    printedKeys,
    keyTable: keyTableOf(BASE_KEYS, ownKeys),
    otherPictures: otherPictures(book, printedKeys),
    look: "pictures",
    scale: "piano",
    isCalm: false,
    dusk: 0,
    land: landFor(WIDE),
    ...changes,
  };
}

/** Plays the toy on a clock of its own, with sixty frames a second. */
export function newPlayer(setup = setupOf(), onFrame = () => {}) {
  let frameAtMs = 0;
  const player = {
    toy: startToy(setup, undefined, 0),
    nowMs: 0,
    heard: [] as ToySound[],
    send(event: ToyEvent) {
      player.toy = stepToy(player.toy, event, player.nowMs);
      player.heard.push(...player.toy.sounds);
    },
    wait(durationMs: number) {
      const endMs = player.nowMs + durationMs;
      for (; frameAtMs <= endMs; frameAtMs += FRAME_MS) {
        player.nowMs = frameAtMs;
        player.send({ type: "frame" });
        onFrame();
      }
      player.nowMs = endMs;
    },
    down: (code: string, repeat = false) => player.send({ type: "key", code, phase: "down", repeat }),
    up: (code: string) => player.send({ type: "key", code, phase: "up", repeat: false }),
    press(codes: string[], heldMs = 80) {
      for (const code of codes) {
        player.down(code);
        player.wait(Math.min(4, heldMs));
      }
      player.wait(heldMs);
      codes.forEach(player.up);
    },
    point: (phase: "down" | "move" | "up" | "cancel", x: number, y: number) =>
      player.send({ type: "pointer", id: 1, phase, x, y }),
    sounds: <Type extends ToySound["type"]>(type: Type) =>
      player.heard.filter((sound): sound is ToySound & { type: Type } => sound.type === type),
  };
  return player;
}

export type Player = ReturnType<typeof newPlayer>;

type Point = { x: number; y: number };

export function touch(player: Player, { x, y }: Point) {
  for (const phase of ["down", "up"] as const) player.point(phase, x / player.toy.setup.land.aspect, y);
}

export function drag(player: Player, from: Point, to: Point, durationMs = 600) {
  const { aspect } = player.toy.setup.land;
  player.point("down", from.x / aspect, from.y);
  for (let step = 1; step <= 12; step++) {
    player.point(
      "move",
      (from.x + ((to.x - from.x) * step) / 12) / aspect,
      from.y + ((to.y - from.y) * step) / 12,
    );
    player.wait(durationMs / 12);
  }
  player.point("up", to.x / aspect, to.y);
}

/** A land on which these pictures have settled. The first is on `F1`, the second on `F2`, and so on. */
export function landWith(pictures: string[], changes: Partial<ToySetup> = {}, more: string[] = []) {
  const { keyTable } = setupOf();
  const rows = [...pictures, ...more].map((picture, index) => ({
    ...rowFor(keyTable, `F${index + 1}`),
    picture: picture.includes(".") ? picture : `:${picture}:`,
  }));
  const player = newPlayer(setupOf(changes, rows));
  for (const { code } of rows.slice(0, pictures.length)) {
    player.press([code]);
    player.wait(4000);
  }
  player.heard.length = 0;
  return player;
}

const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
const anyKey = fc.oneof(fc.constantFrom("KeyZ", "KeyQ", "KeyD", "Space"), fc.constantFrom(...KEY_CODES));

/** Bursts of anything that hands can do, each repeated at a beat of its own. */
export const anyPlay = fc.array(
  fc.record({
    kind: fc.constantFrom(
      "keys",
      "keys",
      "palm",
      "hold",
      "book",
      "touch",
      "scribble",
      "wheel",
      "drag",
      "drag",
      "tap",
    ),
    keys: fc.array(anyKey, { minLength: 1, maxLength: 3 }),
    palm: fc.constantFrom(...PALMS),
    times: fc.integer({ min: 1, max: 14 }),
    gapMs: fc.constantFrom(0, 15, 60, 130, 200, 280),
    x: share,
    y: share,
  }),
  { minLength: 2, maxLength: 6 },
);

type Play = typeof anyPlay extends fc.Arbitrary<infer Bursts> ? Bursts : never;

export function play(player: Player, bursts: Play) {
  for (const { kind, keys, palm, times, gapMs, x, y } of bursts) {
    if (kind === "hold") player.press([keys[0]], 150 * times);
    else if (kind === "book") player.down(keys[0]);
    for (let turn = 0; turn < times && kind !== "hold" && kind !== "book"; turn++) {
      if (kind === "keys") player.press([keys[turn % keys.length]], gapMs / 3);
      if (kind === "palm") player.press(palm, 50);
      if (kind === "touch") (["down", "up"] as const).forEach((phase) => player.point(phase, x, y));
      if (kind === "tap" || kind === "drag") {
        const figures = figuresAt(player.toy, player.nowMs);
        const { stance } = figures[(times + turn) % figures.length] ?? { stance: { x: 0, y: 0, size: 0 } };
        const from = { x: stance.x, y: stance.y - stance.size / 2 };
        const to = { x: ((x + turn / 3) % 1) * player.toy.setup.land.aspect, y };
        if (kind === "tap") touch(player, from);
        else if (turn < 4) drag(player, from, to, 2 * gapMs + 60);
      }
      if (kind === "wheel") player.send({ type: "wheel", steps: 1, x, y });
      for (let step = 0; kind === "scribble" && step < 8; step++) {
        player.point("move", x + 0.12 * Math.sin(step * 0.8), y + 0.1 * Math.sin(turn + step / 8));
        player.wait(16);
      }
      player.wait(gapMs);
    }
  }
}
