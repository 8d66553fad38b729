import type { Language } from "#app/i18n";
import { ownKeysInUse, type Settings } from "./settings";

/**
 * @deprecated Playpen itself uses `chooseVoice` of `#app/speech`.
 *
 * The language to say letters in. A family's own letters are most likely those of the system's
 * language; where the scripts differ, they are taken for Russian or English.
 */
export function speechLanguage(settings: Settings, builtIn: Language, systemLanguage: string): string {
  const letters = ownKeysInUse(settings).filter(({ symbol }) => /^\p{L}$/u.test(symbol));
  if (letters.length === 0) return builtIn;
  const isCyrillic = letters.some(({ symbol }) => /\p{Script=Cyrillic}/u.test(symbol));
  if (isCyrillic === /^(ru|uk|be|bg|sr|mk|kk)\b/.test(systemLanguage)) return systemLanguage;
  return isCyrillic ? "ru" : "en";
}
