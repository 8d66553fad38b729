/* When one key is pressed repeatedly, its pictures line up, and the fifth starts a parade. */
import { clamp, distance, type Point } from "#app/base";
import { depthAt, type Land } from "#app/land";
import { isMirroredFor, restOf, tryAct, type Manner, type Part, type Step } from "./acts";
import { tryGoingHome } from "./homes";
import type { Move } from "./moves";
import { firstOf, paceOf } from "./permission";
import { ownLaneOf, type Footing } from "./places";
import { unseenAt } from "./sprites";
import type { Lineup, Sprite, ToyState } from "./state";
import { TIMINGS } from "./timings";

const PARADE_LENGTH = 5;
/** The parade's possible speeds, as changes of one pixel a second. The first that the flash budget allows is used. */
const PARADE_CHANGES = [3, 2.3, 1.8, 1.45, 1.15, 0.85, 0.5];
/** Each picture marches this much further than the one behind it. The wider gaps allow more speed for the same flashes. */
const STRETCH = 0.1;
/** A picture pops up from this share of its size. */
const POP_FROM = 0.75;
/** In a line, no picture is larger than this. Five large ones would not fit, and could march only very slowly. */
const LARGEST_IN_LINE = 0.14;

/** A line grows, and then marches, towards the side that has more room. */
const sideOf = ({ aspect }: Land, { x }: Point): number => (x < aspect / 2 ? 1 : -1);

const sizeInLine = (land: Land, { kind }: Sprite, y: number): number =>
  Math.min(kind.size * depthAt(land, y), LARGEST_IN_LINE * land.scale);

/** A detailed picture keeps further from the next, so that it can march about as fast as a plain one. */
function gapOf({ aspect }: Land, { kind }: Sprite, size: number): number {
  return Math.min(clamp(kind.edges / 2.8, 1.15, 1.8) * size, (aspect - size) / (PARADE_LENGTH - 1));
}

function placeInLine(land: Land, start: Point, sprite: Sprite, index: number): Footing {
  const size = sizeInLine(land, sprite, start.y);
  const gap = gapOf(land, sprite, size);
  const side = sideOf(land, start);
  const fromEdge = side > 0 ? start.x : land.aspect - start.x;
  const first = clamp(fromEdge, 0, land.aspect - size / 2 - (PARADE_LENGTH - 1) * gap);
  return { x: side > 0 ? first + index * gap : land.aspect - first - index * gap, y: start.y, size };
}

const membersOf = (state: ToyState, { members }: Lineup): Sprite[] =>
  state.sprites.filter(({ id, status }) => members.includes(id) && (status === "out" || status === "home"));

/** The current lineup, or `undefined` if its key has not been pressed lately. */
export function lineupAt({ lineup }: ToyState, nowMs: number): Lineup | undefined {
  return lineup && nowMs - lineup.lastMs < TIMINGS.lineupMs ? lineup : undefined;
}

/**
 * Lines form on the path or the road, which keep out of the pond: on the nearer, unless a parade is passing there.
 * What has wheels keeps to its own lane, and lines up at the screen's edge behind such a parade.
 */
function startOfLine(state: ToyState, sprite: Sprite, { x }: Footing): Point {
  const { land } = state.setup;
  const { path, road } = land.lanes;
  const marches = state.sprites
    .flatMap(({ move, next }) => [move, ...next])
    .filter(({ gait }) => gait === "march");
  const passingOn = (lane: number): Move[] => marches.filter(({ to }) => to.y === lane);
  const drawback = (lane: number): number =>
    Math.max(0, ...passingOn(lane).map(({ startMs }) => startMs)) + Math.abs(lane - sprite.move.to.y);
  const own = ownLaneOf(land, sprite.kind);
  if (own === undefined) return { x, y: drawback(path) < drawback(road) ? path : road };
  const ahead = passingOn(own).at(-1);
  const margin = (LARGEST_IN_LINE * land.scale) / 2;
  return { x: !ahead ? x : ahead.to.x > ahead.from.x ? margin : land.aspect - margin, y: own };
}

/** The whole parade is booked at the fifth press. Where the flash budget is short, it goes slower, or starts later. */
function startParade(state: ToyState, lineup: Lineup, nowMs: number): ToyState {
  const { land } = state.setup;
  const side = sideOf(land, lineup.point);
  function parade(changes: number, waitMs: number, manner: Manner): ToyState | undefined {
    const line = membersOf(state, lineup).filter(({ status }) => status === "out");
    const parts = line.map((member, index): Part => {
      const { x, size } = restOf(member);
      const gaps = ((changes / member.kind.edges) * TIMINGS.paradeMs) / 1000;
      const howFar = gaps * gapOf(land, member, size) * (1 + index * STRETCH);
      const march: Step = {
        gait: "march",
        to: { x: x + side * howFar, size: 0.8 * size, opacity: 0 },
        durationMs: TIMINGS.paradeMs,
        vigour: Math.min(1, changes / member.kind.edges),
        sound: index === 0 ? { type: "parade" } : undefined,
      };
      const busyMs = Math.max(0, member.move.startMs + member.move.durationMs - nowMs);
      const wait: Step = { gait: "still", durationMs: Math.max(0, waitMs - busyMs) };
      return { sprite: { ...member, status: "leaving" }, steps: [wait, march], isQueued: true };
    });
    return tryAct(state, parts, nowMs, { manners: [manner] });
  }
  const started =
    firstOf(PARADE_CHANGES, (changes) =>
      firstOf([TIMINGS.jumpMs, TIMINGS.latestParadeMs], (waitMs) => parade(changes, waitMs, "lively")),
    ) ?? parade(0, 0, "faded");
  return { ...(started ?? state), lineup: undefined };
}

/** The new sprite pops up at its key's position, or at the head of that key's lineup. */
export function tryComingOut(
  state: ToyState,
  sprite: Sprite,
  footing: Footing,
  nowMs: number,
): ToyState | undefined {
  const { land } = state.setup;
  const { code } = sprite;
  if (!paceOf(state).mayMove || code === undefined) return undefined;
  const current = lineupAt(state, nowMs);
  const members = current?.code === code ? membersOf(state, current) : [];
  const point = current && members.length > 1 ? current.point : startOfLine(state, sprite, footing);
  const isMirrored = isMirroredFor(sprite, sideOf(land, point));
  const place = members.length > 0 ? placeInLine(land, point, sprite, members.length) : footing;
  const unseen = { ...unseenAt(place, POP_FROM), isMirrored };
  const popping = { ...sprite, move: { ...sprite.move, to: unseen } };
  const pop: Step = { gait: "pop", to: place, durationMs: TIMINGS.popMs };
  // One that has no room to pop up in its line still counts, and joins the line at the next press.
  const out =
    tryAct(state, [{ sprite: popping, steps: [pop] }], nowMs, { manners: ["lively", "faded"] }) ??
    (members.length > 0 ? tryGoingHome(state, sprite, false, nowMs) : undefined);
  if (!out) return undefined;

  // The first picture stands at its key, or has gone home already, and is moved into the line.
  const linedUp = members.reduce((now, member, index) => {
    const to = { ...placeInLine(land, point, member, index), isMirrored };
    if (member.status === "out" && distance(restOf(member), to) === 0) return now;
    const steps: Step[] = [{ gait: "toss", to, durationMs: TIMINGS.jumpMs, vigour: 0.6 }];
    return tryAct(now, [{ sprite: { ...member, status: "out" }, steps }], nowMs) ?? now;
  }, out);
  const lineup = { code, members: [...members, sprite].map(({ id }) => id), lastMs: nowMs, point };
  return lineup.members.length < PARADE_LENGTH ? { ...linedUp, lineup } : startParade(linedUp, lineup, nowMs);
}
