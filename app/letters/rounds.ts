/* Plans each round from what the child has shown, and says which letter is wanted. */
import { idOfLetters, lessonFor, type Course, type Lesson } from "./course";
import { withFriend } from "./friends";
import {
  SKILL,
  skillAt,
  SPELLING,
  withOutcome,
  type Outcome,
  type Progress,
  type RoundKind,
  type Task,
} from "./progress";

/** The letter that is wanted. */
export interface Place {
  readonly lesson: Lesson;
  readonly at: number;
  readonly task: Task;
}

const FINDS_IN_ROUND = 5;
/** Of a round's lone letters, at most this many gave trouble, and at most this many have been seen, while others have not. */
const MOST = { trouble: 2, seen: 4 };
/** A name comes back after this many rounds. */
const NAME_GAP_ROUNDS = 6;

const sortedBy = <Item>(items: readonly Item[], rank: (item: Item) => number): Item[] =>
  [...items].sort((first, second) => rank(first) - rank(second));

/** The kinds of round that take turns. Harder ones join as the child is ready, and leave if they prove too hard. */
function kindsFor({ alphabet: { letters } }: Course, progress: Progress): RoundKind[] {
  const known = letters.filter(({ capital }) => skillAt(progress, capital) >= SKILL.known);
  if (known.length <= letters.length / 2) return ["words", "letters"];
  return progress.spelling < SPELLING.spell
    ? ["first", "letters", "first", "words"]
    : ["spell", "letters", "spell", "first"];
}

/** Letters that gave trouble, then those nearest to being known, then new ones, and then the least practised. */
function lettersToAsk({ alphabet }: Course, progress: Progress): string[] {
  const { found, trouble } = progress;
  const capitals = alphabet.letters.map(({ capital }) => capital);
  const seen = sortedBy(
    capitals.filter((capital) => capital in found),
    (capital) => found[capital] ?? 0,
  );
  const learning = sortedBy(
    seen.filter((capital) => skillAt(progress, capital) < SKILL.known),
    (capital) => -skillAt(progress, capital),
  );
  const troubling = trouble.filter((capital) => capitals.includes(capital)).slice(-MOST.trouble);
  const revision = [...new Set([...troubling, ...learning])];
  const unseen = capitals.filter((capital) => !(capital in found));
  return [...new Set([...revision.slice(0, MOST.seen), ...unseen, ...revision, ...seen])].slice(
    0,
    FINDS_IN_ROUND,
  );
}

/** Those never finished come first, in their own order. */
const longestAgoFirst = (lessons: readonly Lesson[], { finished }: Progress): Lesson[] =>
  sortedBy(lessons, ({ id }) => finished[id] ?? -1);

/** A name, if one is due, and then words until there is about a round's worth of letters. */
function wordsToAsk({ people, firstWords }: Course, progress: Progress): Lesson[] {
  const isDue = ({ id }: Lesson): boolean =>
    progress.round - (progress.finished[id] ?? -Infinity) >= NAME_GAP_ROUNDS;
  const lessons = [
    ...longestAgoFirst(people.filter(isDue), progress).slice(0, 1),
    ...longestAgoFirst(firstWords, progress),
  ];
  const findsBefore = (index: number): number =>
    lessons.slice(0, index).flatMap(({ letters }) => letters).length;
  return lessons.filter((_, index) => findsBefore(index) < FINDS_IN_ROUND - 1);
}

/** Words that begin with a known letter come first. */
function initialsToAsk({ initialWords }: Course, progress: Progress): Lesson[] {
  const isKnown = ({ letters: [first] }: Lesson): boolean =>
    skillAt(progress, first?.capital ?? "") >= SKILL.known;
  return sortedBy(longestAgoFirst(initialWords, progress), (lesson) => Number(!isKnown(lesson))).slice(
    0,
    FINDS_IN_ROUND,
  );
}

function planned(course: Course, progress: Progress): Progress {
  const kinds = kindsFor(course, progress);
  const kind = kinds[progress.round % kinds.length] ?? "letters";
  const lessons = kind === "letters" ? [] : (kind === "first" ? initialsToAsk : wordsToAsk)(course, progress);
  return lessons.length > 0
    ? { ...progress, kind, plan: lessons.map(({ id }) => id) }
    : { ...progress, kind: "letters", plan: [idOfLetters(lettersToAsk(course, progress))] };
}

/** Whether finding this letter finishes its lesson. */
export const isLast = ({ lesson, at, task }: Place): boolean =>
  task === "first" || at + 1 === lesson.letters.length;

function placeInRound(course: Course, progress: Progress): Place | undefined {
  const { kind, plan, places } = progress;
  for (const lesson of plan.flatMap((id) => lessonFor(course, id) ?? [])) {
    const at = places[lesson.id] ?? 0;
    const letter = lesson.letters[at];
    if (!letter) continue;
    if (kind === "first" || kind === "spell") return { lesson, at, task: kind };
    return { lesson, at, task: skillAt(progress, letter.capital) >= SKILL.hunt ? "hunt" : "match" };
  }
  return undefined;
}

/** Moves on to the next round once this one is finished. Earlier releases saved no plan, but their places count. */
function inOpenRound(course: Course, progress: Progress): Progress {
  const current = progress.plan.length > 0 ? progress : planned(course, progress);
  return placeInRound(course, current)
    ? current
    : planned(course, { ...progress, round: progress.round + 1, places: {} });
}

export function placeIn(course: Course, progress: Progress): Place {
  return (
    placeInRound(course, inOpenRound(course, progress)) ?? { lesson: course.alphabet, at: 0, task: "match" }
  );
}

export function withWantedFound(course: Course, before: Progress, outcome: Outcome): Progress {
  const place = placeIn(course, before);
  const { lesson, at, task } = place;
  const capital = lesson.letters[at]?.capital;
  if (capital === undefined) return before;
  const progress = withOutcome(inOpenRound(course, before), capital, task, outcome);
  const places = { ...progress.places, [lesson.id]: isLast(place) ? lesson.letters.length : at + 1 };
  const after = { ...progress, places };
  return isLast(place) && lesson.kind !== "letters" ? withFriend(course, after, lesson.id) : after;
}
