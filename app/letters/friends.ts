/* The people and pictures whose words have been finished. Each has a place on the land, and keeps it. */
import type { Point } from "#app/base";
import { animalOf, pictureNameOf } from "#app/keys";
import { depthAt, type Land, type Oval } from "#app/land";
import type { Course, Lesson } from "./course";
import type { Progress } from "./progress";

/** The order in which the places fill, so that a few friends are spread out. */
const PLACE_ORDER = [4, 7, 1, 9, 5, 2, 10, 8, 0, 6, 3, 11];

/** Where letters.css changes to its portrait layout. */
const NARROW_ASPECT = 6 / 5;

/** Once the land is full, the word that was finished longest ago makes room. A person leaves only for another. */
function seated(
  course: Course,
  finished: Progress["finished"],
  ids: readonly string[],
  id: string,
): readonly string[] {
  if (ids.includes(id)) return ids;
  if (ids.length < PLACE_ORDER.length) return [...ids, id];
  const rank = (each: string): number => ["word", "person"].indexOf(course.byId.get(each)?.kind ?? "gone");
  const [leaving = id] = [...ids].sort(
    (first, second) => rank(first) - rank(second) || (finished[first] ?? 0) - (finished[second] ?? 0),
  );
  return rank(leaving) > rank(id) ? ids : ids.map((each) => (each === leaving ? id : each));
}

/** Earlier releases saved only what had been finished. */
function friendIds(course: Course, { friends, finished }: Progress): readonly string[] {
  if (friends.length > 0) return friends;
  return Object.keys(finished)
    .filter((id) => course.byId.has(id))
    .reduce<readonly string[]>((ids, id) => seated(course, finished, ids, id), []);
}

export function withFriend(course: Course, progress: Progress, id: string): Progress {
  const finished = { ...progress.finished, [id]: progress.round };
  return { ...progress, finished, friends: seated(course, finished, friendIds(course, progress), id) };
}

/** The land with its sun, moon and clouds moved clear of the flags and the card. */
export function landForLetters(land: Land): Land {
  const { aspect, sun, moon, clouds } = land;
  const at = (x: number, y: number, radius: number): Oval => ({ x, y, radiusX: radius, radiusY: radius });
  if (aspect <= NARROW_ASPECT)
    return {
      ...land,
      sun: at(0.72 * aspect, 0.045, 0.024),
      moon: at(0.32 * aspect, 0.045, 0.022),
      clouds: [],
    };
  return {
    ...land,
    sun: at(aspect - 0.11, 0.27, 0.85 * sun.radiusX),
    moon: at(0.09, 0.24, moon.radiusX),
    clouds: clouds.slice(-1).map((cloud) => ({ ...cloud, x: aspect - 0.1, y: 0.4 })),
  };
}

/** The point is the middle of its bottom edge. Lengths are in screen heights, as on the land's map. */
export interface Friend extends Point {
  readonly lesson: Lesson;
  readonly size: number;
  readonly isInPond: boolean;
}

const SIZES = { tiny: 0.125, small: 0.15, medium: 0.175, large: 0.21 };

/** Along the path behind the keyboard's picture, and on the grass that it leaves free. */
function groundPlace({ aspect, scale, lanes, roadTop }: Land, place: number): Point {
  const inRow = aspect > NARROW_ASPECT ? 10 : 6;
  const along = (index: number, from: number, to: number, count: number): number =>
    from + ((to - from) * index) / (count - 1);
  if (place < inRow)
    return {
      x: along(place, 0.3 * scale, aspect - 0.09 * scale, inRow),
      y: lanes.path + 0.012 * (place % 2),
    };
  const [index, count] = [place - inRow, PLACE_ORDER.length - inRow];
  return inRow === 10
    ? { x: along(index, 0.08, 0.2, count), y: along(index, lanes.path + 0.09, roadTop - 0.02, count) }
    : { x: along(index, 0.05, 0.55 * aspect, count), y: lanes.path + 0.055 + 0.02 * (index % 2) };
}

/** The far ones first. */
export function friendsOf(course: Course, progress: Progress, land: Land): Friend[] {
  const { pond } = land;
  const freeInPond = [
    [0.55, -0.1],
    [0.05, -0.5],
    [0.3, 0.6],
  ].map(([right = 0, down = 0]) => ({ x: pond.x + right * pond.radiusX, y: pond.y + down * pond.radiusY }));
  const friends = friendIds(course, progress).flatMap((id, index): Friend | [] => {
    const [lesson, place] = [course.byId.get(id), PLACE_ORDER[index]];
    if (!lesson || place === undefined) return [];
    const name = pictureNameOf(lesson.face.picture ?? "");
    if (lesson.kind === "word" && (name === "sun" || name === "moon")) {
      // The land has one of each, which the picture covers.
      const { x, y, radiusX } = land[name];
      return { lesson, x, y: y + 1.6 * radiusX, size: 3.2 * radiusX, isInPond: false };
    }
    const animal = name && animalOf(name);
    const inPond = animal?.gait === "swim" ? freeInPond.shift() : undefined;
    const point = inPond ?? groundPlace(land, place);
    const size = SIZES[animal?.size ?? "small"] * depthAt(land, point.y);
    return { lesson, ...point, size, isInPond: inPond !== undefined };
  });
  return friends.sort((first, second) => first.y - second.y);
}
