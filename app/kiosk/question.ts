import { randomInteger, shuffled, type Random } from "#app/base";

export const QUESTION_KINDS = ["words", "arithmetic"] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export type Question =
  | { readonly kind: "words"; readonly answer: readonly number[] }
  | {
      readonly kind: "arithmetic";
      readonly answer: readonly number[];
      readonly factors: readonly [number, number];
    };

/** Banging one key, or sliding a finger along the row, must not be able to give the answer. */
function isEasyToHit(digits: readonly number[]): boolean {
  const places = digits.map((digit) => (digit === 0 ? 10 : digit));
  return places.some((place, index) => Math.abs(place - (places[index + 1] ?? Infinity)) <= 1);
}

function draw(kind: QuestionKind, random: Random): Question {
  if (kind === "words") return { kind, answer: shuffled(random, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, 3) };
  const factors = [randomInteger(random, 21, 59), randomInteger(random, 5, 9)] as const;
  return { kind, factors, answer: Array.from(String(factors[0] * factors[1]), Number) };
}

/** Either kind is answered with three digits. */
export function askQuestion(kind: QuestionKind, random: Random): Question {
  for (;;) {
    const question = draw(kind, random);
    if (!isEasyToHit(question.answer)) return question;
  }
}
