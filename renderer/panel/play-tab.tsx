import { Play } from "lucide";
import type { JSX } from "preact";
import { QUESTION_KINDS } from "#app/gate";
import { SCREENS, type Settings } from "#app/settings";
import { Icon } from "../ui/icon";
import { Choice, Toggle } from "../ui/fields";
import type { TabProps } from "./tab-props";

const TIMER_MINUTES = [0, 5, 10, 15, 20, 30, 45, 60];

export function PlayTab({ state, services: { bridge, close }, update }: TabProps): JSX.Element {
  const { settings, strings, isPinned, screen, minutesLeft } = state;
  const { panel } = strings;
  /** A child who may not switch gets the chosen activity now, not at the next launch. */
  function updateActivity(patch: Partial<Settings>): void {
    update(patch);
    const { canSwitch, startWith } = { ...settings, ...patch };
    const isElsewhere = startWith !== screen && (startWith !== "home" || "startWith" in patch);
    if (!canSwitch && isElsewhere) void bridge.showScreen(startWith);
  }
  return (
    <>
      <Choice
        label={panel.startWith}
        options={SCREENS}
        nameOf={(id) => (id === "home" ? panel.homeScreen : strings.screens[id])}
        value={settings.startWith}
        onChange={(startWith) => updateActivity({ startWith })}
      >
        {!isPinned && (
          <button
            type="button"
            class="button"
            onClick={() => void bridge.showScreen(settings.startWith).then(close)}
          >
            <Icon icon={Play} />
            {panel.playNow}
          </button>
        )}
      </Choice>
      <Toggle
        label={panel.canSwitch}
        help={isPinned && panel.pinned}
        value={settings.canSwitch}
        onChange={(canSwitch) => updateActivity({ canSwitch })}
      />
      <Choice
        label={panel.timer}
        help={minutesLeft === undefined ? panel.timerHelp : panel.timeLeft(minutesLeft)}
        options={[...new Set([...TIMER_MINUTES, settings.timerMinutes])].sort(
          (first, second) => first - second,
        )}
        nameOf={(minutes) => (minutes === 0 ? panel.off : String(minutes))}
        value={settings.timerMinutes}
        onChange={(timerMinutes) => update({ timerMinutes })}
      />
      <Choice
        label={panel.gateQuestion}
        help={panel.gateHelp}
        options={QUESTION_KINDS}
        nameOf={(kind) => panel.gateQuestions[kind]}
        value={settings.gateQuestion}
        onChange={(gateQuestion) => update({ gateQuestion })}
      />
    </>
  );
}
