import type { JSX } from "preact";
import { offersLockOnly, QUESTION_KINDS } from "#app/kiosk";
import { LockReport } from "../lock/lock-report";
import { Choice, Toggle } from "../ui/fields";
import type { TabProps } from "../services/tab-props";

export function LockTab({ state, services, update }: TabProps): JSX.Element {
  const { lockOnly, panel } = state.strings;
  return (
    <LockReport state={state} services={services}>
      <Choice
        label={panel.gateQuestion}
        help={panel.gateHelp}
        options={QUESTION_KINDS}
        nameOf={(kind) => panel.gateQuestions[kind]}
        value={state.settings.gateQuestion}
        onChange={(gateQuestion) => update({ gateQuestion })}
      />
      {offersLockOnly(state.lock.system) ? (
        <Toggle
          label={lockOnly.sound}
          help={lockOnly.help}
          value={state.settings.lockOnlySound}
          onChange={(lockOnlySound) => update({ lockOnlySound })}
        />
      ) : (
        <p class="help">{lockOnly.unavailable}</p>
      )}
    </LockReport>
  );
}
