import { LANGUAGES, scriptOf, scriptOfLanguage } from "#app/i18n";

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
}

const normal = (tag: string): string => tag.toLowerCase().replaceAll("_", "-");
const primary = (tag: string): string | undefined => normal(tag).split("-")[0];

/** @internal Settings may name an eSpeak NG voice as speech-dispatcher did: `English (America)+Adam espeak-ng`. */
export function isChosen(name: string, chosenName: string): boolean {
  return name === chosenName || name === chosenName.replace(/(\+.*)? espeak-ng$/, "");
}

/** The voices of one language, the best first: those of the family's own region, and the system's default. */
export function voicesOf<Each extends Voice>(
  language: string,
  voices: readonly Each[],
  wish: VoiceWish,
): Each[] {
  const merit = (voice: Voice): number =>
    2 * Number(wish.languages.some((tag) => tag.includes("-") && normal(tag) === normal(voice.lang))) +
    Number(voice.default);
  return voices
    .filter(({ lang }) => primary(lang) === primary(language))
    .sort((first, second) => merit(second) - merit(first));
}

/** A voice that can read the script of `text`. Silence is better than Greek letters in an English voice. */
export function chooseVoice<Each extends Voice>(
  text: string,
  voices: readonly Each[],
  wish: VoiceWish,
): Each | undefined {
  const script = scriptOf(text) ?? scriptOfLanguage(wish.languages[0] ?? "en");
  const canRead = (language: string): boolean => scriptOfLanguage(language) === script;
  const chosen = voices.find(({ name, lang }) => isChosen(name, wish.chosenName) && canRead(lang));
  const language = [...wish.languages, ...LANGUAGES]
    .filter(canRead)
    .find((tag) => voicesOf(tag, voices, wish).length > 0);
  return chosen ?? (language === undefined ? undefined : voicesOf(language, voices, wish)[0]);
}
