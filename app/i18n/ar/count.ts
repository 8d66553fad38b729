import { counted } from "../plural";

/** One and two are said by the noun's own form, with no digit. */
export function countOf(one: string, two: string, few: string, other: string): (count: number) => string {
  const withDigits = counted("ar", { few, other });
  return (count) => (count === 1 ? one : count === 2 ? two : withDigits(count));
}
