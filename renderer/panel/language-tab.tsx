import type { JSX } from "preact";
import { LANGUAGES, nameOfLanguage, scriptOfLanguage } from "#app/i18n";
import { LETTER_CASES } from "#app/toy";
import { Choice } from "../ui/fields";
import type { TabProps } from "./tab-props";

/** A language that is written in Latin letters has no table of its own, but for English: the keyboard serves. */
const TABLES = LANGUAGES.filter((language) => language === "en" || scriptOfLanguage(language) !== "Latn");

export function LanguageTab({ state: { settings, strings }, update }: TabProps): JSX.Element {
  const { panel } = strings;
  const tables = [
    "auto",
    "keyboard",
    ...TABLES,
    ...(settings.ownKeys.length > 0 ? (["own"] as const) : []),
  ] as const;
  const otherTables = { auto: panel.automatic, keyboard: panel.myKeyboard, own: panel.ownTable };
  return (
    <>
      <Choice
        label={panel.language}
        options={["auto", ...LANGUAGES] as const}
        nameOf={(language) => (language === "auto" ? panel.auto : nameOfLanguage(language))}
        value={settings.language}
        onChange={(language) => update({ language })}
      />
      <Choice<(typeof tables)[number]>
        label={panel.keyTable}
        options={tables}
        nameOf={(table) =>
          table === "auto" || table === "keyboard" || table === "own"
            ? otherTables[table]
            : nameOfLanguage(table)
        }
        value={settings.useOwnKeys && settings.ownKeys.length > 0 ? "own" : settings.keyTable}
        onChange={(table) =>
          update(table === "own" ? { useOwnKeys: true } : { keyTable: table, useOwnKeys: false })
        }
      />
      <Choice
        label={panel.letterCase}
        options={LETTER_CASES}
        nameOf={(letterCase) => panel.letterCases[letterCase]}
        value={settings.letterCase}
        onChange={(letterCase) => update({ letterCase })}
      />
    </>
  );
}
