/* What is saved for each child, and what it tells of their skill. */
import * as z from "zod/mini";
import { clamp, savedState, wholeNumber } from "#app/base";

/** A round asks for the letters of words, for lone letters, for words' first letters, or for whole words unseen. */
const ROUND_KINDS = ["words", "letters", "first", "spell"] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

export interface Progress {
  /** Counts from 0. */
  readonly round: number;
  readonly kind: RoundKind;
  /** The ids of this round's lessons. Empty until the round's first find. */
  readonly plan: readonly string[];
  /** How many letters of each lesson have been found in this round, by id. */
  readonly places: Readonly<Record<string, number>>;
  /** How often each capital has been found. Each has a flag. */
  readonly found: Readonly<Record<string, number>>;
  /** How well each capital is known. Read it with `skillAt`. */
  readonly skills: Readonly<Record<string, number>>;
  /** How well the child finds a letter that is not shown. */
  readonly spelling: number;
  /** The capitals that gave trouble when they were last asked for, the latest last. */
  readonly trouble: readonly string[];
  /** The round in which each word or name was last finished, by id. */
  readonly finished: Readonly<Record<string, number>>;
  /** The id of whoever has each place on the land. Read it with `friendsOf`. */
  readonly friends: readonly string[];
}

export const NO_PROGRESS: Progress = {
  round: 0,
  kind: "words",
  plan: [],
  places: {},
  found: {},
  skills: {},
  spelling: 0,
  trouble: [],
  finished: {},
  friends: [],
};

/** A letter's key stays down from `hunt` on. Only a find with the key down goes beyond that, to `known`. */
export const SKILL = { hunt: 3, known: 4, most: 6 } as const;
/** Whole words are asked for from `spell` on. */
export const SPELLING = { spell: 7, most: 12 } as const;

export const SAVED_LETTERS = savedState(NO_PROGRESS, {
  round: wholeNumber(),
  kind: z.enum(ROUND_KINDS),
  plan: z.array(z.string()),
  places: z.record(z.string(), wholeNumber()),
  found: z.record(z.string(), wholeNumber(1)),
  skills: z.record(z.string(), wholeNumber(0, SKILL.most)),
  spelling: wholeNumber(0, SPELLING.most),
  trouble: z.array(z.string()),
  finished: z.record(z.string(), wholeNumber()),
  friends: z.array(z.string()),
});

/** Earlier releases counted only finds, always with the key raised. Each of those counts as an easy one. */
export function skillAt({ skills, found }: Progress, capital: string): number {
  return skills[capital] ?? Math.min(found[capital] ?? 0, SKILL.hunt);
}

/** What the child must do to find a letter, the easiest first. docs/reference/letters.md describes each. */
export type Task = "match" | "hunt" | "first" | "spell";

export const isLetterHidden = (task: Task): boolean => task === "first" || task === "spell";

/** How a find went. */
export type Outcome = "quick" | "easy" | "hard";

const GAIN = { quick: 2, easy: 1, hard: -1 } as const;

export function withOutcome(progress: Progress, capital: string, task: Task, outcome: Outcome): Progress {
  const { found, skills, spelling, trouble } = progress;
  const skill = clamp(
    skillAt(progress, capital) + GAIN[outcome],
    0,
    task === "match" ? SKILL.hunt : SKILL.most,
  );
  return {
    ...progress,
    found: { ...found, [capital]: (found[capital] ?? 0) + 1 },
    skills: { ...skills, [capital]: skill },
    spelling: isLetterHidden(task) ? clamp(spelling + Math.sign(GAIN[outcome]), 0, SPELLING.most) : spelling,
    trouble: [...trouble.filter((each) => each !== capital), ...(outcome === "hard" ? [capital] : [])],
  };
}
