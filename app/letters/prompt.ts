import { phraseOf, phrasesFor, type Phrase, type WordLanguages } from "#app/sound";
import { faceAt, type CourseSource } from "./course";
import { isLetterHidden } from "./progress";
import type { Place } from "./rounds";
import type { Help } from "./step";

/**
 * What is spoken to ask for a letter: "bee, bear" for a lone one, "Mia", "em" at the start of a word, and then only
 * the letter. A letter that is hidden is not named either, so the child hears only the word.
 */
export function phrasesAt(
  { lesson, at, task }: Place,
  help: Help,
  source: CourseSource & WordLanguages,
): Phrase[] {
  const { face, recording } = faceAt(lesson, at, source);
  if (lesson.kind === "letters") return phrasesFor(face, source);
  // The family's recording says the word better. A second language's word would begin with another sound.
  const word = recording
    ? []
    : phrasesFor(isLetterHidden(task) ? { word: face.word, count: 1 } : face, source);
  if (help === "none") return word;
  const letter = phraseOf(lesson.letters[at]?.capital ?? "", source);
  return at === 0 ? [...word, letter] : [letter];
}
