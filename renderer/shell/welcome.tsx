import "./welcome.css";
import { ArrowLeft, ArrowRight, CircleCheck, Keyboard, Lock, ShieldCheck, Video } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRightToLeft } from "#app/i18n";
import { nextStepOf } from "../lock/advice";
import { LockReport } from "../lock/lock-report";
import { LockTestView } from "../lock/lock-test";
import type { GrownUpProps } from "../services";
import { Chords } from "../ui/chords";
import { classes } from "../ui/dom";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { ToyPicture } from "../ui/toy-picture";

/** A baby goes straight to the toy, and stays there. */
const PLAYERS = [
  { name: "baby", picture: "baby", settings: { startWith: "toy", canSwitch: false } },
  { name: "older", picture: "kite", settings: { startWith: "home", canSwitch: true } },
] as const;

interface Props extends GrownUpProps {
  readonly hasPractised: boolean;
}

function Steps({
  state: { strings, settings, lock, canLockOnly },
  services: { bridge, close },
  hasPractised,
}: Props): JSX.Element {
  const { welcome } = strings;
  async function start(isLockOnly: boolean): Promise<void> {
    // The practice has left the gate open.
    close();
    await bridge.showScreen(settings.startWith);
    if (isLockOnly) await bridge.setLockOnly(true);
    await bridge.finishWelcome();
  }
  return (
    <ol class="welcome-steps">
      <li>
        <h2 id="who">{strings.children.who}</h2>
        <div class="players" role="radiogroup" aria-labelledby="who">
          {PLAYERS.map((player) => (
            <label class="chip">
              <input
                type="radio"
                name="player"
                checked={(settings.startWith === "toy") === (player.name === "baby")}
                onChange={() => void bridge.updateSettings(player.settings)}
              />
              <ToyPicture name={player.picture} />
              <span>
                <strong>{welcome.players[player.name]}</strong>
                {welcome.plays[player.name]}
              </span>
            </label>
          ))}
        </div>
      </li>
      <li class={classes("", { due: !hasPractised })}>
        <h2>{welcome.practise}</h2>
        <p>{welcome.holdKeys}</p>
        <p class="big-keys">
          <Chords strings={strings} />
        </p>
        <p>{welcome.answer}</p>
        {hasPractised ? (
          <p class="practised" role="status">
            <Icon icon={CircleCheck} />
            {welcome.done}
          </p>
        ) : (
          <p class="help">{welcome.holdPadlock}</p>
        )}
      </li>
      <li class={classes("", { due: hasPractised })}>
        <h2>{welcome.handOver}</h2>
        <p>{welcome.doneLead}</p>
        <p class="help">{nextStepOf(lock, strings.lock)}</p>
        <button
          type="button"
          class="button primary"
          disabled={!hasPractised}
          data-start={hasPractised || undefined}
          onClick={() => void start(false)}
        >
          <Icon icon={Lock} />
          {welcome.start}
        </button>
        {canLockOnly && (
          <button
            type="button"
            class="button lock-only-start"
            disabled={!hasPractised}
            onClick={() => void start(true)}
          >
            <Icon icon={Video} />
            {strings.lockOnly.forCalls}
          </button>
        )}
      </li>
    </ol>
  );
}

/** The first run: three steps from launch to locked play, with the details one click away. */
export function Welcome(props: Props): JSX.Element {
  const { state, services, hasPractised } = props;
  const { welcome, lock, panel, puzzle } = state.strings;
  const [view, setView] = useState<"steps" | "report" | "test">("steps");
  // The chord is the way out of the test too.
  useLayoutEffect(() => setView("steps"), [hasPractised]);
  // Coming back, the keyboard is at the button that led away.
  const [opened, setOpened] = useState<typeof view>();
  const button = (icon: typeof Lock, label: string, next: typeof view): JSX.Element => (
    <button
      type="button"
      class="button"
      data-start={next === opened || undefined}
      onClick={() => {
        setView(next);
        if (next !== "steps") setOpened(next);
      }}
    >
      <Icon icon={icon} />
      {label}
    </button>
  );
  return (
    <div
      class="screen paper welcome"
      role="dialog"
      aria-label={welcome.title}
      ref={useStartingFocus(`${hasPractised} ${view === "test" || view}`)}
    >
      <div class="welcome-head" tabIndex={-1} data-start={(!opened && !hasPractised) || undefined}>
        <h1>{welcome.title}</h1>
        <p>{welcome.lead}</p>
      </div>
      {view === "steps" ? (
        <Steps {...props} />
      ) : (
        <section class="welcome-report" tabIndex={0} aria-label={panel.tabs.lock}>
          {view === "report" ? (
            <LockReport {...props} />
          ) : (
            <LockTestView state={state} services={services} onDone={() => setView("steps")} />
          )}
        </section>
      )}
      <div class="buttons">
        {view === "report" &&
          button(isRightToLeft(state.language) ? ArrowRight : ArrowLeft, puzzle.back, "steps")}
        {view === "steps" && button(Keyboard, lock.test.start, "test")}
        {view === "steps" && button(ShieldCheck, welcome.details, "report")}
        <button type="button" class="button quit" onClick={() => void services.bridge.quit()}>
          {panel.quit}
        </button>
      </div>
    </div>
  );
}
