import type { JSX } from "preact";
import { LOOKS, rowFor } from "#app/keys";
import { CALM_CHOICES } from "#app/settings";
import { Choice } from "../../ui/fields";
import { KeyFace } from "../../keys/key-face";
import type { SectionProps } from "./section-props";

export function LookSection({ state, theirState, settings, choose }: SectionProps): JSX.Element {
  const { panel, toy } = state.strings;
  const calmNames = { auto: panel.automatic, on: panel.on, off: panel.off };
  return (
    <>
      <Choice
        label={toy.look}
        options={LOOKS}
        nameOf={(look) => toy.looks[look]}
        sampleOf={(look) => (
          <>
            {theirState && (
              <KeyFace state={theirState} row={rowFor(theirState.keyTable, "KeyB")} look={look} />
            )}
          </>
        )}
        value={settings.look}
        onChange={(look) => void choose({ look })}
      />
      <Choice
        label={panel.calm}
        help={panel.calmHelp}
        options={CALM_CHOICES}
        nameOf={(calm) => calmNames[calm]}
        value={settings.calm}
        onChange={(calm) => void choose({ calm })}
      />
    </>
  );
}
