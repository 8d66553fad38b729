import { placeOf } from "#app/input";
import { seededRandom, shuffled, stableHash } from "#app/base";
import type { Place } from "./rounds";

/** As a share of the keyboard's width. Each raised key takes touches from all around it. */
const LEAST_APART = 0.16;

const xOf = (code: string): number => placeOf(code)?.x ?? 0;
const areApart = (one: string, other: string): boolean => Math.abs(xOf(one) - xOf(other)) >= LEAST_APART;

/** For a gamepad or switches: the key that is wanted and two others, from left to right. */
export function choicesFor({ lesson, at }: Place): string[] {
  const wanted = lesson.letters[at]?.code;
  if (wanted === undefined) return [];
  const others = shuffled(seededRandom(stableHash(`${lesson.id} ${at}`)), [...lesson.keys.keys()]).filter(
    (code) => areApart(code, wanted),
  );
  const pairs = others.flatMap((one) =>
    others.filter((other) => areApart(one, other)).map((other) => [one, other]),
  );
  return [wanted, ...(pairs[0] ?? others.slice(0, 1))].sort((first, second) => xOf(first) - xOf(second));
}
