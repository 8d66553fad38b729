import { LANGUAGES, type Language } from "#app/base";
import { loadStrings, type Strings } from "#app/i18n";

/** Every language's words at once. The app loads only one. */
export const STRINGS = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (language) => [language, await loadStrings(language)])),
) as Record<Language, Strings>;
