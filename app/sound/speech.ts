import { spokenFor, type KeyFace } from "#app/keys";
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

export interface WordLanguages {
  readonly bookLanguage: WordLanguage;
  readonly secondLanguage: WordLanguage | undefined;
}

/** "B. Bear." and then, for a child with two languages, "Oso." */
export function phrasesFor(face: KeyFace, { bookLanguage, secondLanguage }: WordLanguages): Phrase[] {
  const text = spokenFor(face);
  return [
    ...(text ? [{ text, language: bookLanguage }] : []),
    ...(face.secondWord && secondLanguage ? [{ text: face.secondWord, language: secondLanguage }] : []),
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
