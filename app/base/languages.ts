export const LANGUAGES = ["en", "ru", "de", "es", "fr", "pt", "uk", "el", "he", "ar"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The languages that have an alphabet book. A book needs no translated panel. */
export const WORD_LANGUAGES = [...LANGUAGES, "it", "nl", "pl", "tr", "pt-PT"] as const;
export type WordLanguage = (typeof WORD_LANGUAGES)[number];

const primaryOf = (tag: string): string | undefined => tag.toLowerCase().split(/[-_.]/)[0];

/** The first of the system's preferred languages (`ru-RU`, `en_GB`) that we speak, if any. */
function spokenLanguage(preferred: readonly string[]): Language | undefined {
  return preferred
    .map(primaryOf)
    .flatMap((primary) => LANGUAGES.filter((language) => language === primary))[0];
}

/** The first of the system's preferred languages that has a book. Portuguese is Brazil's unless it names another country. */
export function wordLanguageFor(preferred: readonly string[]): WordLanguage | undefined {
  const names = preferred.map((tag) => (/^pt[-_](?!br)/i.test(tag) ? "pt-PT" : primaryOf(tag)));
  return names.flatMap((name) => WORD_LANGUAGES.filter((language) => language === name))[0];
}

export function languageFor(preferred: readonly string[]): Language {
  return spokenLanguage(preferred) ?? "en";
}

/** A system that names no language is taken to be in English. */
export function speaksSystemLanguage([first = "en"]: readonly string[]): boolean {
  return spokenLanguage([first]) !== undefined;
}

const SCRIPTS = {
  Latn: /\p{Script=Latin}/u,
  Cyrl: /\p{Script=Cyrillic}/u,
  Grek: /\p{Script=Greek}/u,
  Hebr: /\p{Script=Hebrew}/u,
  Arab: /\p{Script=Arabic}/u,
};
export type Script = keyof typeof SCRIPTS | "other";

const SCRIPT_NAMES = Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[];

/** The script of the first letter in `text`, or `undefined` if it has none. */
export function scriptOf(text: string): Script | undefined {
  const letter = /\p{L}/u.exec(text)?.[0];
  return letter === undefined
    ? undefined
    : (SCRIPT_NAMES.find((name) => SCRIPTS[name].test(letter)) ?? "other");
}

/** `tag` may be any language that a system names, such as `bg-BG`. */
export function scriptOfLanguage(tag: string): Script {
  const primary = /^[a-z]{2,3}(?![a-z])/i.exec(tag)?.[0];
  const script = primary && new Intl.Locale(primary).maximize().script;
  return SCRIPT_NAMES.find((name) => name === script) ?? "other";
}

export function isRightToLeft(language: WordLanguage): boolean {
  return ["Hebr", "Arab"].includes(scriptOfLanguage(language));
}

/** The language's name in that language, so that a parent can find theirs whatever language the panel is in. */
export function nameOfLanguage(language: WordLanguage): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
