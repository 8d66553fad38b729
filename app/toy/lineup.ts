/* When one key is pressed repeatedly, its pictures line up, and the fifth starts a parade. */
import { clamp } from "#app/base";
import type { Land, Point } from "./land";
import { endOf } from "./moves";
import { firstOf, trySprites } from "./permission";
import { moved } from "./sprites";
import { withSounds, type Lineup, type Sprite, type ToyState } from "./state";
import { TIMINGS } from "./timings";

const PARADE_LENGTH = 5;
/** The parade's possible speeds, as changes of one pixel a second. The first that the flash budget allows is used. */
const PARADE_CHANGES = [3.6, 3, 2.4, 1.9, 1.4, 1];
/**
 * Each picture marches this much further than the one behind it. The wider gaps allow more speed for the same
 * flashes.
 */
const STRETCH = 0.2;
/** A picture pops up from this share of its size. */
const POP_FROM = 0.75;
/** A parade dwindles to this share of its size as it marches away. */
const FAR_SIZE = 0.7;
const LANES = [0.76, 0.93];

/** A line grows, and then marches, towards the side that has more room. */
const sideOf = ({ aspect }: Land, { x }: Point): number => (x < aspect / 2 ? 1 : -1);

/** A detailed picture keeps further from the next, so that it can march about as fast as a plain one. */
function gapOf({ aspect, spriteSize }: Land, { kind }: Sprite): number {
  return Math.min(
    clamp(kind.edges / 2.8, 1.15, 1.8) * spriteSize,
    (aspect - spriteSize) / (PARADE_LENGTH - 1),
  );
}

function placeInLine(land: Land, start: Point, sprite: Sprite, index: number): Point {
  const { aspect, spriteSize } = land;
  const gap = gapOf(land, sprite);
  const side = sideOf(land, start);
  const fromEdge = side > 0 ? start.x : aspect - start.x;
  const first = clamp(fromEdge, 0, aspect - spriteSize / 2 - (PARADE_LENGTH - 1) * gap);
  return { x: side > 0 ? first + index * gap : aspect - first - index * gap, y: start.y };
}

const facing = ({ kind }: Sprite, side: number): boolean =>
  kind.faces !== undefined && side > 0 === (kind.faces === "left");

const membersOf = (state: ToyState, { members }: Lineup): Sprite[] =>
  state.sprites.filter(({ id, status }) => members.includes(id) && status !== "leaving");

/** The current lineup, or `undefined` if its key has not been pressed lately. */
export function lineupAt({ lineup }: ToyState, nowMs: number): Lineup | undefined {
  return lineup && nowMs - lineup.lastMs < TIMINGS.lineupMs ? lineup : undefined;
}

/** `point`, or a lane above or below it if a parade is passing there. `undefined` if parades fill the land. */
function clearOfParades(state: ToyState, point: Point, code: string): Point | undefined {
  const marching = state.sprites.filter((sprite) => sprite.move.gait === "march" && sprite.code === code);
  const gap = 0.55 * state.setup.land.spriteSize;
  const y = [point.y, ...LANES].find((lane) =>
    marching.every(({ move }) => Math.abs(move.to.y - lane) > gap),
  );
  return y === undefined ? undefined : { x: point.x, y };
}

/** The new sprite pops up at its key's position, or at the head of that key's lineup. */
export function tryComingOut(state: ToyState, sprite: Sprite, nowMs: number): ToyState | undefined {
  const { land } = state.setup;
  const current = lineupAt(state, nowMs);
  const lineup = current?.code === sprite.code ? current : undefined;
  const members = lineup ? membersOf(state, lineup) : [];
  const start = lineup?.point ?? clearOfParades(state, sprite.move.to, sprite.code);
  if (!start || members.length >= PARADE_LENGTH) return undefined;

  const side = sideOf(land, start);
  const size = land.spriteSize;
  const from = {
    ...sprite.move.to,
    size: POP_FROM * size,
    ...(lineup ? placeInLine(land, start, sprite, members.length) : start),
  };
  const isMirrored = facing(sprite, side);
  const placed = { ...sprite, move: { ...sprite.move, to: { ...from, isMirrored } } };
  const out = trySprites(state, [moved(placed, "pop", { size }, nowMs, TIMINGS.popMs)], nowMs, "answer");
  if (!out) return undefined;

  // The first picture may have left for its home spot already, and is moved back into the line.
  const linedUp = members.reduce((now, member, index) => {
    const place = placeInLine(land, start, member, index);
    const { x, y } = member.move.to;
    if (member.status === "out" && x === place.x && y === place.y) return now;
    const back = moved(member, "toss", { ...place, size, isMirrored }, nowMs, TIMINGS.jumpMs, 0.6);
    return trySprites(now, [{ ...back, status: "out", spot: undefined }], nowMs, "answer") ?? now;
  }, out);
  const ids = [...members, sprite].map(({ id }) => id);
  return { ...linedUp, lineup: { code: sprite.code, members: ids, lastMs: nowMs, point: start } };
}

export function startParade(state: ToyState, nowMs: number): ToyState {
  const lineup = lineupAt(state, nowMs);
  if (!lineup || lineup.members.length < PARADE_LENGTH) return state;
  const line = membersOf(state, lineup).filter(({ status }) => status === "out");
  if (line.some(({ move }) => move.gait !== "swell" && endOf(move) > nowMs)) return state;
  // A parade that starts later would still be marching five seconds after the last press.
  if (nowMs - lineup.lastMs > TIMINGS.latestParadeMs) return state;
  const { land } = state.setup;
  const marching = (member: Sprite, index: number, changes: number): Sprite => {
    const gaps = ((changes / member.kind.edges) * TIMINGS.paradeMs) / 1000;
    const distance = gaps * gapOf(land, member) * (1 + index * STRETCH);
    const x = member.move.to.x + sideOf(land, lineup.point) * distance;
    const away = { x, size: FAR_SIZE * land.spriteSize, opacity: 0 };
    const vigour = Math.min(1, changes / member.kind.edges);
    return { ...moved(member, "march", away, nowMs, TIMINGS.paradeMs, vigour), status: "leaving" };
  };
  const started = firstOf(PARADE_CHANGES, (changes) =>
    trySprites(
      state,
      line.map((member, index) => marching(member, index, changes)),
      nowMs,
      "answer",
    ),
  );
  return started ? withSounds({ ...started, lineup: undefined }, { type: "parade" }) : state;
}
