import { phrasesFor, type Phrase, type WordLanguages } from "#app/sound";
import { faceAt, type CourseSource } from "./course";
import type { Place } from "./progress";

/**
 * What is spoken to ask for a letter: "B. Bear." in the alphabet, "Mia. M." at the start of a word, and then only
 * the letter.
 */
export function phrasesAt({ lesson, at }: Place, source: CourseSource & WordLanguages): Phrase[] {
  const { face } = faceAt(lesson, at, source);
  if (lesson.kind === "alphabet") return phrasesFor(face, source);
  const letter = { text: lesson.letters[at]?.text ?? "", language: source.bookLanguage };
  // The family's recording says the word better.
  return at === 0 && !lesson.recording ? [...phrasesFor(face, source), letter] : [letter];
}
