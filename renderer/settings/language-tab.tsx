import type { JSX } from "preact";
import { LANGUAGES, nameOfLanguage, scriptOfLanguage } from "#app/base";
import { Choice } from "../ui/fields";
import type { TabProps } from "../services/tab-props";

/** English is the only language in Latin letters with a built-in table. The others use the keyboard's own letters. */
const TABLES = LANGUAGES.filter((language) => language === "en" || scriptOfLanguage(language) !== "Latn");

export function LanguageTab({ state: { settings, strings }, update }: TabProps): JSX.Element {
  const { panel } = strings;
  const nameOf = (choice: typeof settings.keyTable): string =>
    choice === "auto" ? panel.automatic : choice === "keyboard" ? panel.myKeyboard : nameOfLanguage(choice);
  return (
    <>
      <Choice
        label={panel.language}
        help={panel.languageHelp}
        options={["auto", ...LANGUAGES] as const}
        nameOf={nameOf}
        value={settings.language}
        onChange={(language) => update({ language })}
      />
      <Choice
        label={panel.keyTable}
        options={["auto", "keyboard", ...TABLES] as const}
        nameOf={nameOf}
        value={settings.keyTable}
        onChange={(keyTable) => update({ keyTable })}
      />
    </>
  );
}
