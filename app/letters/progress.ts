/* A child's place, and what they have collected. The lessons come in rounds, each with other words. */
import * as z from "zod/mini";
import { savedState, wholeNumber } from "#app/base";
import type { Course, Lesson } from "./course";

export interface Progress {
  /** Counts from 0. */
  readonly round: number;
  /**
   * How many letters of each lesson have been found in this round. Keyed by id, so that adding a lesson shifts no
   * other.
   */
  readonly places: Readonly<Record<string, number>>;
  /** How often each capital has been found, for the alphabet flags (the frieze). */
  readonly found: Readonly<Record<string, number>>;
  /** The round in which each lesson was last finished. */
  readonly finished: Readonly<Record<string, number>>;
}

export const NO_PROGRESS: Progress = { round: 0, places: {}, found: {}, finished: {} };

export const SAVED_LETTERS = savedState(NO_PROGRESS, {
  round: wholeNumber(),
  places: z.record(z.string(), wholeNumber()),
  found: z.record(z.string(), wholeNumber(1)),
  finished: z.record(z.string(), wholeNumber()),
});

/** The letter that is wanted. */
export interface Place {
  readonly lesson: Lesson;
  readonly at: number;
}

/** The most family words, and the most short words, in one round. */
const WORDS_IN_ROUND = 8;
const MOST_FRIENDS = 12;

function shareOfRound(lessons: readonly Lesson[], round: number): readonly Lesson[] {
  if (lessons.length <= WORDS_IN_ROUND) return lessons;
  const start = (round * WORDS_IN_ROUND) % lessons.length;
  return [...lessons, ...lessons].slice(start, start + WORDS_IN_ROUND);
}

function firstUnfinished(
  { ownName, family, alphabet, words }: Course,
  { round, places }: Progress,
): Place | undefined {
  return [
    ...(ownName ? [ownName] : []),
    ...shareOfRound(family, round),
    alphabet,
    ...shareOfRound(words, round),
  ]
    .map((lesson) => ({ lesson, at: places[lesson.id] ?? 0 }))
    .find(({ lesson, at }) => at < lesson.letters.length);
}

/** Moves on to the next round once every lesson of this one is finished. */
function inOpenRound(course: Course, progress: Progress): Progress {
  return firstUnfinished(course, progress)
    ? progress
    : { ...progress, round: progress.round + 1, places: {} };
}

export function placeIn(course: Course, progress: Progress): Place {
  return firstUnfinished(course, inOpenRound(course, progress)) ?? { lesson: course.alphabet, at: 0 };
}

export function withWantedFound(course: Course, before: Progress): Progress {
  const { round, places, found, finished } = inOpenRound(course, before);
  const { lesson, at } = placeIn(course, before);
  const capital = lesson.letters[at]?.capital;
  if (capital === undefined) return before;
  return {
    round,
    places: { ...places, [lesson.id]: at + 1 },
    found: { ...found, [capital]: (found[capital] ?? 0) + 1 },
    finished: at + 1 === lesson.letters.length ? { ...finished, [lesson.id]: round } : finished,
  };
}

/**
 * The finished lessons whose pictures stand on the meadow: the family first, and then the words of the latest
 * rounds.
 */
export function friendsOf({ ownName, family, words }: Course, { finished }: Progress): Lesson[] {
  const isFinished = ({ id }: Lesson): boolean => id in finished;
  const people = [...(ownName ? [ownName] : []), ...family].filter(isFinished).slice(0, MOST_FRIENDS);
  const things = words
    .filter(isFinished)
    .sort((first, second) => (finished[first.id] ?? 0) - (finished[second.id] ?? 0));
  return [...people, ...things.slice(Math.max(0, people.length + things.length - MOST_FRIENDS))];
}
