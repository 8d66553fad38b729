import type { JSX } from "preact";
import { Choice, Toggle } from "../../ui/fields";
import { withValue, type SectionProps } from "./section-props";

const SWITCH_COUNTS = [0, 1, 2] as const;
const SCAN_TIMES_MS = [1000, 1500, 2000, 3000, 5000, 8000];
const IGNORE_TIMES_MS = [0, 300, 600, 1000, 2000];

export function SwitchesSection({ state, settings, choose }: SectionProps): JSX.Element {
  const { switches, scanMs, ignoreRepeatsMs, clickIsSwitch } = settings;
  const words = state.strings.children;
  const seconds = (timeMs: number): string => (timeMs / 1000).toLocaleString(state.language);
  return (
    <>
      <Choice
        label={words.switches}
        help={words.switchesHelp}
        options={SWITCH_COUNTS}
        nameOf={(count) => words.switchCounts[count] ?? ""}
        value={switches}
        onChange={(count) => void choose({ switches: count })}
      />
      {switches === 1 && (
        <Choice
          label={words.scanTime}
          options={withValue(SCAN_TIMES_MS, scanMs)}
          nameOf={seconds}
          value={scanMs}
          onChange={(timeMs) => void choose({ scanMs: timeMs })}
        />
      )}
      {switches > 0 && (
        <>
          <Choice
            label={words.ignoreRepeats}
            options={withValue(IGNORE_TIMES_MS, ignoreRepeatsMs)}
            nameOf={seconds}
            value={ignoreRepeatsMs}
            onChange={(timeMs) => void choose({ ignoreRepeatsMs: timeMs })}
          />
          <Toggle
            label={words.clickIsSwitch}
            value={clickIsSwitch}
            onChange={(isOn) => void choose({ clickIsSwitch: isOn })}
          />
        </>
      )}
    </>
  );
}
