import type { JSX } from "preact";
import { offersLockOnly } from "#app/lock";
import { LockReport } from "../lock/lock-report";
import { Toggle } from "../ui/fields";
import type { TabProps } from "./tab-props";

export function LockTab({ state, services, update }: TabProps): JSX.Element {
  const { lockOnly } = state.strings;
  return (
    <LockReport state={state} services={services}>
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
