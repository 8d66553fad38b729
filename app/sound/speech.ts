import { isLetterOrDigit, letterNameIn, type Book, type KeyFace } from "#app/keys";
import { LANGUAGES, scriptOf, scriptOfLanguage, type WordLanguage } from "#app/base";

export interface Voice {
  readonly name: string;
  readonly lang: string;
  readonly default: boolean;
}

export interface VoiceWish {
  /** The likeliest first: that of the letters, then the system's. */
  readonly languages: readonly string[];
  /** The parent's choice, or empty. */
  readonly chosenName: string;
  /** The parent chose the first of `languages`, so no other language's voice may read text in its script. */
  readonly isStrict?: boolean;
}

interface SpeechSettings {
  readonly speak: boolean;
  readonly voice: string;
  readonly wordLanguages: readonly WordLanguage[];
}

/** Something to say, and the language that it is in. */
export interface Phrase {
  readonly text: string;
  readonly language: WordLanguage;
  /** Whose voice to say it in, if not the playing child's. */
  readonly settings?: SpeechSettings;
}

/** The child's books, and their languages. */
export interface WordLanguages {
  readonly book: Book;
  readonly bookLanguage: WordLanguage;
  readonly secondBook?: Book | undefined;
  readonly secondLanguage: WordLanguage | undefined;
}

/** A letter by its name, in the language of the first book that has it. Any other text is said as it is. */
export function phraseOf(text: string, languages: WordLanguages): Phrase {
  const { book, bookLanguage, secondBook, secondLanguage } = languages;
  const name = letterNameIn(book, text);
  const secondName = secondBook && letterNameIn(secondBook, text);
  return name === undefined && secondName && secondLanguage
    ? { text: secondName, language: secondLanguage }
    : { text: name ?? text, language: bookLanguage };
}

/** "Bee, bear" or "three ducks", and then, for a child with two languages, "oso". The letter's own language leads. */
export function phrasesFor({ symbol = "", word, secondWord }: KeyFace, languages: WordLanguages): Phrase[] {
  const { bookLanguage, secondLanguage } = languages;
  const words = [
    ...(word ? [{ text: word, language: bookLanguage }] : []),
    ...(secondWord && secondLanguage ? [{ text: secondWord, language: secondLanguage }] : []),
  ];
  if (!isLetterOrDigit(symbol) || (word && /^\d$/.test(symbol))) return words;
  const letter = phraseOf(symbol, languages);
  const itsWord = words.find(({ language }) => language === letter.language);
  return [
    // After a full stop, a voice may take the name for an abbreviation and make no pause.
    itsWord ? { ...letter, text: `${letter.text}, ${itsWord.text}` } : letter,
    ...words.filter((each) => each !== itsWord),
  ];
}

export function wishFor(
  language: WordLanguage,
  { wordLanguages, voice }: SpeechSettings,
  systemLanguages: readonly string[],
): VoiceWish {
  const isStrict = wordLanguages.includes(language);
  // Beside European Portuguese in the list, plain Portuguese is Brazil's.
  const tag = isStrict && language === "pt" ? "pt-BR" : language;
  return { languages: [tag, ...systemLanguages], chosenName: voice, isStrict };
}

const normal = (tag: string): string => tag.toLowerCase().replaceAll("_", "-");
const primary = (tag: string): string | undefined => normal(tag).split("-")[0];

/** The joke voices of macOS, and its robotic Eloquence voices, which it lists in every language. */
const NOVELTY_VOICE =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)( \(|$)/;

/** The voices of one language, the best first: those of the region asked for, of the family's own, and the system's default. */
export function voicesOf<Each extends Voice>(
  language: string,
  voices: readonly Each[],
  wish: VoiceWish,
): Each[] {
  const isOfRegion = (voice: Voice, tag: string): boolean =>
    tag.includes("-") && normal(tag) === normal(voice.lang);
  // eSpeak NG names Portugal's voice plain `pt`.
  const isAsked = (voice: Voice): boolean =>
    isOfRegion(voice, language) || (language === "pt-PT" && voice.lang === "pt");
  const merit = (voice: Voice): number =>
    4 * Number(isAsked(voice)) +
    2 * Number(wish.languages.some((tag) => isOfRegion(voice, tag))) +
    Number(voice.default);
  return voices
    .filter(({ lang, name }) => primary(lang) === primary(language) && !NOVELTY_VOICE.test(name))
    .sort((first, second) => merit(second) - merit(first));
}

/** A voice that can read the script of `text`. Silence is better than Greek letters in an English voice. */
export function chooseVoice<Each extends Voice>(
  text: string,
  voices: readonly Each[],
  wish: VoiceWish,
): Each | undefined {
  const [first = "en"] = wish.languages;
  const script = scriptOf(text) ?? scriptOfLanguage(first);
  const needsOwnVoice = wish.isStrict && scriptOfLanguage(first) === script;
  const canRead = (language: string): boolean =>
    needsOwnVoice ? primary(language) === primary(first) : scriptOfLanguage(language) === script;
  const chosen = voices.find(({ name, lang }) => name === wish.chosenName && canRead(lang));
  const language = [...wish.languages, ...LANGUAGES]
    .filter(canRead)
    .find((tag) => voicesOf(tag, voices, wish).length > 0);
  return chosen ?? (language === undefined ? undefined : voicesOf(language, voices, wish)[0]);
}
