/* How pictures find room on the land, and make room for others. */
import { distance, type Point } from "#app/base";
import type { Habitat, Land } from "#app/land";
import { restOf, tryAct, withSprites, type Manner, type Part, type Step } from "./acts";
import type { Kind } from "./kinds";
import { stanceAt, standing } from "./moves";
import { firstOf } from "./permission";
import { footingAt, type Footing } from "./places";
import { fadingOut, identityOfKey, journeyOf, newSprite } from "./sprites";
import type { Identity, Sprite, ToySetup, ToyState } from "./state";
import { TIMINGS } from "./timings";

const MOST_RESIDENTS = 24;
/** The most copies of one picture that stay, so that a favourite key cannot fill the land. A lineup needs four. */
const MOST_ALIKE = 4;
/** With this many on the land, coming and going, a new picture waits for one to leave. */
export const MOST_SPRITES = 2 * MOST_RESIDENTS;
/** Each try costs a check of the budget, so a press has only a few. A fade is its last chance to be seen, and has most. */
const TRIES = { journey: 4, spray: 2, landing: 3, fade: 14 };
/** A journey is made at the usual speed or, where that would flicker, more slowly and smoothly, or even smaller. */
const WAYS = [
  { manner: "lively", shrink: 0 },
  { manner: "gentle", shrink: 0 },
  { manner: "gentle", shrink: 0.4 },
] as const;
/** In the picture's own sizes. */
const SHORT_FLIGHT = 0.8;
/** A spot this far away makes a journey worth watching, and one that is further may be refused by the flash budget. */
const BEST_DISTANCE = 0.22;
/** Pictures spread out over the land: a spot is the worse for each neighbour that is nearer than this. */
const ELBOW_ROOM = 0.24;
/** A picture at rest may hide this share of another. A little is what gives the land its depth. */
export const MOST_HIDDEN = 0.25;
/** The share of its square that a picture fills, each way. */
const FILLS = 0.86;

/** How much of the smaller of two pictures the other overlaps. */
export function overlapOf(one: Footing, other: Footing): number {
  const [first, second] = [FILLS * one.size, FILLS * other.size];
  const smaller = Math.min(first, second);
  const across = Math.min(smaller, (first + second) / 2 - Math.abs(one.x - other.x));
  const down = Math.min(one.y, other.y) - Math.max(one.y - first, other.y - second);
  return across > 0 && down > 0 ? (across * down) / smaller ** 2 : 0;
}

export const residentsOf = ({ sprites }: ToyState): Sprite[] =>
  sprites.filter(({ status }) => status === "home");

export const inTheWayOf = (residents: readonly Sprite[], footing: Footing): Sprite[] =>
  residents.filter((resident) => overlapOf(restOf(resident), footing) > MOST_HIDDEN);

export const spotsFor = (land: Land, kind: Kind, habitat: Habitat): Footing[] =>
  land.spots[habitat].map((spot) => footingAt(land, kind, spot));

const hasStayed = ({ sinceMs }: Sprite, nowMs: number): boolean => nowMs - sinceMs >= TIMINGS.shortestStayMs;

interface Vacancy {
  readonly footing: Footing;
  /** The pictures that must leave first. */
  readonly evicted: readonly Sprite[];
  /** 0 for a free spot in the best habitat. A spot that is taken comes after all free ones. */
  readonly rank: number;
}

/** Where a picture could live, the best first: free spots a short journey from `from`, then those of the oldest. */
function vacanciesFor(state: ToyState, kind: Kind, from: Point, nowMs: number): Vacancy[] {
  const { land } = state.setup;
  const residents = residentsOf(state);
  const all = kind.habitats.flatMap((habitat, choice) =>
    spotsFor(land, kind, habitat).map((footing) => {
      const evicted = inTheWayOf(residents, footing);
      const crowding = residents.reduce(
        (sum, each) => sum + Math.max(0, 1 - distance(restOf(each), footing) / (ELBOW_ROOM * land.scale)),
        0,
      );
      const detour = Math.abs(distance(footing, from) - BEST_DISTANCE * land.scale);
      const lastSinceMs = Math.max(...evicted.map(({ sinceMs }) => sinceMs));
      const rank = evicted.length > 0 ? Infinity : choice;
      return { footing, evicted, rank, lastSinceMs, drawback: 100 * choice + detour + 0.5 * crowding };
    }),
  );
  const free = all.filter(({ evicted }) => evicted.length === 0);
  const taken = all.filter(
    ({ evicted }) => evicted.length > 0 && evicted.every((each) => hasStayed(each, nowMs)),
  );
  return [
    ...free.sort((first, second) => first.drawback - second.drawback),
    ...taken.sort(
      (first, second) => first.lastSinceMs - second.lastSinceMs || first.drawback - second.drawback,
    ),
  ];
}

/** The sprite goes to a spot of its kind: in its own way, or thrown there by a palm. The liveliest way is tried first. */
export function tryGoingHome(
  state: ToyState,
  sprite: Sprite,
  isThrown: boolean,
  nowMs: number,
): ToyState | undefined {
  const from = stanceAt(sprite.move, nowMs);
  const vacancies = vacanciesFor(state, sprite.kind, from, nowMs);
  // A livelier journey is no reason to settle for a worse habitat, or to send somebody away.
  const best = vacancies.filter(({ rank }) => rank === vacancies[0]?.rank);

  function go({ evicted }: Vacancy, step: Step, manner: Manner, traveller = sprite): ToyState | undefined {
    const parts: Part[] = [
      { sprite: { ...traveller, status: "home" }, steps: [step] },
      ...evicted.map(fadingOut),
    ];
    const priority = step.gait === "spray" ? "decoration" : "answer";
    return tryAct(state, parts, nowMs, { manners: [manner], priority });
  }

  const spray = (vacancy: Vacancy, thrown = sprite): ToyState | undefined =>
    firstOf([0, 0.4], (shrink) =>
      go(
        vacancy,
        { gait: "spray", to: vacancy.footing, durationMs: TIMINGS.sprayMs, shrink },
        "lively",
        thrown,
      ),
    );

  function travel(vacancy: Vacancy, { manner, shrink }: (typeof WAYS)[number]): ToyState | undefined {
    const { least, most } = TIMINGS.journeyMs;
    const usual: Step =
      sprite.move.gait === "swell"
        ? { gait: "bound", to: vacancy.footing, durationMs: least }
        : journeyOf(state.setup.land, sprite, vacancy.footing, nowMs);
    return go(
      vacancy,
      { ...usual, shrink, ...(manner === "gentle" && usual.gait !== "bound" && { durationMs: most }) },
      manner,
    );
  }

  /** Animates only the end of the flight, from the side of the picture's key, so that it crosses no other picture. */
  function land(vacancy: Vacancy): ToyState | undefined {
    const { x, y, size } = vacancy.footing;
    const share = Math.min(1, (SHORT_FLIGHT * size) / distance(from, vacancy.footing));
    const start = { ...from, x: x + share * (from.x - x), y: y + share * (from.y - y) };
    return spray(vacancy, { ...sprite, move: { ...sprite.move, to: start } });
  }

  const fade = (vacancy: Vacancy): ToyState | undefined =>
    go(vacancy, { gait: "fade", to: vacancy.footing, durationMs: TIMINGS.fadeMs }, "faded");

  return (
    (isThrown
      ? firstOf(vacancies.slice(0, TRIES.spray), spray)
      : firstOf(WAYS, (way) => firstOf(best.slice(0, TRIES.journey), (vacancy) => travel(vacancy, way)))) ??
    firstOf(from.opacity === 0 ? vacancies.slice(0, TRIES.landing) : [], land) ??
    firstOf(vacancies.slice(0, TRIES.fade), fade)
  );
}

/** The residents of whom there are too many: all of them on a full land, or else those of one picture. */
export function surplusOf(state: ToyState): Sprite[] {
  const residents = residentsOf(state);
  if (residents.length > MOST_RESIDENTS) return residents;
  const nameOf = ({ picture, code }: Sprite): string | undefined => picture ?? code;
  return residents.filter(
    (one) => residents.filter((other) => nameOf(other) === nameOf(one)).length > MOST_ALIKE,
  );
}

/** Where there are too many, the one that has waited longest leaves. */
export function dismissSurplus(state: ToyState, nowMs: number): ToyState {
  const surplus = surplusOf(state);
  if (surplus.length === 0) return state;
  const oldest = surplus.reduce((first, second) => (second.sinceMs < first.sinceMs ? second : first));
  const thinner =
    hasStayed(oldest, nowMs) && tryAct(state, [fadingOut(oldest)], nowMs, { manners: ["faded"] });
  return thinner ? dismissSurplus(thinner, nowMs) : state;
}

/** Puts a picture straight onto a free spot near `near`, if there is one. */
export function withResident(state: ToyState, who: Identity, near: Point, nowMs: number): ToyState {
  const [vacancy] = vacanciesFor(state, who.kind, near, nowMs);
  if (!vacancy || vacancy.evicted.length > 0) return state;
  return withSprites(state, [{ ...newSprite(state, who, standing(vacancy.footing), nowMs), status: "home" }]);
}

const currentOf = (setup: ToySetup, who: Identity): Identity =>
  who.code === undefined ? who : identityOfKey(setup, who.code, who.turn);

/** Whether the sprite's key, and its rider's, still have the pictures that they had. */
export const isUnchanged = (setup: ToySetup, sprite: Sprite): boolean =>
  [sprite, sprite.rider].every((who) => !who || currentOf(setup, who).picture === who.picture);

/** Puts back the pictures of `earlier`: where they were, unless the screen or their key has changed. */
export function repopulate(state: ToyState, earlier: ToyState, nowMs: number): ToyState {
  const { setup } = state;
  const isSameLand = setup.land.aspect === earlier.setup.land.aspect;
  const staying = earlier.sprites.filter(({ status }) => status !== "leaving").slice(-MOST_RESIDENTS);
  return staying.reduce<ToyState>(
    (now, sprite) => {
      const rest = restOf(sprite);
      if (isSameLand && sprite.status === "home" && isUnchanged(setup, sprite)) {
        const move = {
          ...sprite.move,
          gait: "still",
          from: rest,
          to: rest,
          startMs: nowMs,
          durationMs: 0,
        } as const;
        return withSprites(now, [{ ...sprite, move, next: [] }]);
      }
      return withResident(now, currentOf(setup, sprite), rest, nowMs);
    },
    { ...state, sprites: [], lineup: undefined, nextId: earlier.nextId },
  );
}
