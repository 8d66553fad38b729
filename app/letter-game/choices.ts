import { placeOf } from "#app/keyboard";
import { seededRandom, shuffled, stableHash } from "#app/random";
import type { Place } from "./progress";

const CHOICES = 3;
/** As a share of the keyboard's width. Raised keys are large, and must not cover each other. */
const LEAST_APART = 0.16;

const xOf = (code: string): number => placeOf(code)?.x ?? 0;

/** For a gamepad or switches: the key that is wanted and two others, from left to right. */
export function choicesFor({ lesson, at }: Place): string[] {
  const wanted = lesson.letters[at]?.code;
  const chosen = wanted === undefined ? [] : [wanted];
  const others = shuffled(seededRandom(stableHash(`${lesson.id} ${at}`)), [...lesson.keys.keys()]);
  for (const code of others) {
    const isApart = chosen.every((each) => Math.abs(xOf(each) - xOf(code)) >= LEAST_APART);
    if (isApart && chosen.length < CHOICES) chosen.push(code);
  }
  return chosen.sort((first, second) => xOf(first) - xOf(second));
}
