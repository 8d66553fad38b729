import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { lettersToFind } from "#app/find-letter";
import { LOOKS } from "#app/looks";
import { CALM_CHOICES } from "#app/settings";
import { rowFor } from "#app/toy";
import { FindCard } from "../activities/toy/find-letter";
import { KeyFace } from "../ui/key-face";
import { Choice, Toggle } from "../ui/fields";
import type { TabProps } from "./tab-props";

/** The samples are the toy's own, so they show calm mode and the family's letters too. */
export function LookTab({ state, services, update }: TabProps): JSX.Element {
  const { settings, strings, book, keyTable } = state;
  const { panel, toy } = strings;
  const [first = rowFor(keyTable, "KeyA"), second = first] = lettersToFind(book, keyTable);
  return (
    <>
      <Choice
        label={toy.look}
        options={LOOKS}
        nameOf={(look) => toy.looks[look]}
        sampleOf={(look) => <KeyFace state={state} row={second} look={look} />}
        value={settings.look}
        onChange={(look) => update({ look })}
      />
      <Choice
        label={panel.calm}
        help={panel.calmHelp}
        options={CALM_CHOICES}
        nameOf={(calm) => panel[calm]}
        value={settings.calm}
        onChange={(calm) => update({ calm })}
      />
      <Toggle
        label={toy.findLetter}
        help={toy.findHelp}
        value={settings.findLetter}
        onChange={(findLetter) => update({ findLetter })}
      >
        <div class="find-sample" aria-hidden="true">
          <FindCard hunt={signal({ target: first, isFound: false })} state={services.state} />
        </div>
      </Toggle>
    </>
  );
}
