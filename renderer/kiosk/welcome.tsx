import "./welcome.css";
import { ArrowLeft, ArrowRight, CircleCheck, Keyboard, Lock, ShieldCheck, Video } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isRightToLeft } from "#app/base";
import { AGES, type Age } from "#app/settings";
import { nextStepOf } from "../lock/advice";
import { ArithmeticNotice } from "../lock/arithmetic-notice";
import { LockReport } from "../lock/lock-report";
import { LockTestView } from "../lock/lock-test";
import type { GrownUpProps } from "../services/services";
import { classes } from "../ui/dom";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { NameField } from "../ui/name-field";
import { ToyPicture } from "../keys/toy-picture";
import { Chords } from "./chords";

const AGE_PICTURES: Readonly<Record<Age, string>> = { baby: "baby", toddler: "balloon", older: "kite" };

interface Props extends GrownUpProps {
  readonly hasPractised: boolean;
}

function Steps({ state, services, hasPractised }: Props): JSX.Element {
  const { strings, child, lock, canLockOnly } = state;
  const { bridge, close } = services;
  const { welcome } = strings;
  const isReady = hasPractised && child.age !== undefined;
  async function start(isLockOnly: boolean): Promise<void> {
    // The practice has left the gate open.
    close();
    if (isLockOnly) await bridge.setLockOnly(true);
    await bridge.finishWelcome();
  }
  return (
    <ol class="welcome-steps">
      <li class={classes("", { due: !child.age })}>
        <h2 id="who">{strings.children.who}</h2>
        <NameField
          label={welcome.name}
          name={child.name}
          onName={(name) => void bridge.updateChild({ id: child.id, name })}
        />
        <div class="players" role="radiogroup" aria-labelledby="who">
          {AGES.map((age) => (
            <label class="chip">
              <input
                type="radio"
                name="player"
                data-start={(hasPractised && !child.age) || undefined}
                checked={child.age === age}
                onChange={() => void bridge.updateChild({ id: child.id, age })}
              />
              <ToyPicture name={AGE_PICTURES[age]} />
              <span>
                <strong>{welcome.players[age]}</strong>
                {welcome.plays[age]}
              </span>
            </label>
          ))}
        </div>
      </li>
      <li class={classes("", { due: child.age !== undefined && !hasPractised })}>
        <h2>{welcome.practise}</h2>
        <p>{welcome.holdKeys}</p>
        <p class="big-keys">
          <Chords strings={strings} />
        </p>
        {child.age === "older" && state.settings.gateQuestion === "arithmetic" ? (
          <ArithmeticNotice state={state} services={services} child={child} />
        ) : (
          <p>{welcome.answer}</p>
        )}
        {hasPractised ? (
          <p class="practised" role="status">
            <Icon icon={CircleCheck} />
            {welcome.done}
          </p>
        ) : (
          <p class="help">{welcome.holdPadlock}</p>
        )}
      </li>
      <li class={classes("", { due: isReady })}>
        <h2>{welcome.handOver}</h2>
        <p>{welcome.doneLead}</p>
        <p class="help">{nextStepOf(lock, strings.lock)}</p>
        <button
          type="button"
          class="button primary"
          disabled={!isReady}
          data-start={isReady || undefined}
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
        <ToyPicture name="fox" />
        <div>
          <h1>{welcome.title}</h1>
          <p>{welcome.lead}</p>
        </div>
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
