import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { activitiesFor } from "#app/settings";
import type { ActivityId } from "#app/kiosk";
import { loadCorner, loadTile } from "../../home/load-activity";
import { Choice, Switch, Toggle } from "../../ui/fields";
import { useStartingFocus } from "../../ui/focus";
import { useLifetime } from "../../ui/lifetime";
import { BackButton } from "./back-button";
import { cornerProps } from "./corner-props";
import { withValue, type SectionProps } from "./section-props";

const TIMER_MINUTES = [0, 5, 10, 15, 20, 30, 45, 60];

const ACTIVITIES = await Promise.all(
  activitiesFor("older").map(async (id) => {
    const [Tile, corner] = await Promise.all([loadTile(id), loadCorner(id)]);
    return { id, Tile, ...corner };
  }),
);
type Activity = (typeof ACTIVITIES)[number];

interface RowProps extends SectionProps {
  readonly activity: Activity;
  /** The activity's page was just left, so the focus goes back to its button. */
  readonly isStart: boolean;
  readonly onOpen: () => void;
}

function ActivityRow({ activity, isStart, onOpen, ...props }: RowProps): JSX.Element {
  const { id, Tile, summary, page } = activity;
  const { state, child, settings, choose } = props;
  const [done, setDone] = useState("");
  useLifetime(() => void summary?.(cornerProps(props, child, id)).then(setDone), [state.language]);
  const others = settings.activities.filter((each) => each !== id);
  const isOn = settings.activities.includes(id);
  const title = state.strings.screens[id];
  return (
    <div class="activity-row" role="group" aria-label={title}>
      <label>
        {/* A child needs something to play, so the last one stays on. */}
        <Switch
          label={title}
          value={isOn}
          isFixed={others.length === 0}
          onChange={() => void choose({ activities: isOn ? others : [...others, id], canSwitch: true })}
        />
        <Tile />
        <span>
          <strong>{title}</strong>
          <span class="help">{done}</span>
        </span>
      </label>
      {page && (
        <button type="button" class="button" data-start={isStart || undefined} onClick={onOpen}>
          {page.label(state)}
        </button>
      )}
    </div>
  );
}

export function PlaySection(props: SectionProps): JSX.Element {
  const { state, child, settings, choose } = props;
  const { strings, isPinned, minutesLeft } = state;
  const { panel } = strings;
  const [opened, setOpened] = useState<{ readonly id: ActivityId; readonly isLeft?: boolean }>();
  const root = useStartingFocus(opened);
  const page = ACTIVITIES.find(({ id }) => id === opened?.id)?.page;
  if (opened && !opened.isLeft && page)
    return (
      <div class="corner-page" ref={root}>
        <div class="child-title">
          <BackButton
            label={strings.puzzle.back}
            language={state.language}
            isStart
            onPress={() => setOpened({ ...opened, isLeft: true })}
          />
          <h2>{strings.screens[opened.id]}</h2>
        </div>
        <page.View {...cornerProps(props, child, opened.id)} />
      </div>
    );

  const isCounting = child.id === state.child.id && minutesLeft !== undefined;
  const hasHome = settings.activities.length > 1;
  return (
    <div ref={opened && root}>
      <Choice
        label={panel.timer}
        help={isCounting ? panel.timeLeft(minutesLeft) : panel.timerHelp}
        options={withValue(TIMER_MINUTES, settings.timerMinutes)}
        nameOf={(minutes) => (minutes === 0 ? panel.off : String(minutes))}
        value={settings.timerMinutes}
        onChange={(timerMinutes) => void choose({ timerMinutes })}
      />
      {isPinned && <p class="message">{panel.pinned}</p>}
      <div class="activity-rows">
        {ACTIVITIES.map((activity) => (
          <ActivityRow
            {...props}
            activity={activity}
            isStart={activity.id === opened?.id}
            onOpen={() => setOpened({ id: activity.id })}
          />
        ))}
      </div>
      {hasHome && (
        <Choice
          label={panel.startWith}
          options={["home", ...settings.activities] as const}
          nameOf={(id) => (id === "home" ? panel.homeScreen : strings.screens[id])}
          value={settings.startWith}
          onChange={(startWith) => void choose({ startWith, canSwitch: true })}
        />
      )}
      {/* Only settings from an earlier release can have this off while there is a Home. */}
      {hasHome && !settings.canSwitch && (
        <Toggle label={panel.canSwitch} value={false} onChange={(canSwitch) => void choose({ canSwitch })} />
      )}
    </div>
  );
}
