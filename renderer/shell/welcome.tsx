import { CircleCheck, Lock } from "lucide";
import type { JSX } from "preact";
import { LockReport } from "../panel/lock-report";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import type { World } from "../world";
import { Chords } from "./chords";

interface Props {
  readonly world: World;
  readonly hasPractised: boolean;
  readonly start: () => void;
  readonly quit: () => void;
}

export function Welcome({ world, hasPractised, start, quit }: Props): JSX.Element {
  const { strings } = world;
  const { welcome } = strings;
  return (
    <div
      class="screen paper welcome"
      role="dialog"
      aria-label={welcome.title}
      ref={useStartingFocus(hasPractised)}
    >
      <div class="welcome-steps" tabIndex={-1} data-start={!hasPractised || undefined}>
        <h1>
          {hasPractised && <Icon icon={CircleCheck} />}
          {hasPractised ? welcome.done : welcome.title}
        </h1>
        <p>{hasPractised ? welcome.doneLead : welcome.lead}</p>
        <ol>
          <li>
            <strong>{welcome.holdKeys}</strong>
            <p class="big-keys">
              <Chords strings={strings} />
            </p>
            <p class="help">{welcome.holdPadlock}</p>
          </li>
          <li>
            <strong>{welcome.answer}</strong>
            <p class="help">{welcome.miss}</p>
          </li>
        </ol>
        <div class="buttons">
          {hasPractised ? (
            <button type="button" class="button primary" data-start onClick={start}>
              <Icon icon={Lock} />
              {welcome.start}
            </button>
          ) : (
            <p class="try-now">{welcome.tryNow}</p>
          )}
          <button type="button" class="button" onClick={quit}>
            {strings.panel.quit}
          </button>
        </div>
      </div>
      <section class="welcome-report" tabIndex={0} aria-label={strings.panel.tabs.lock}>
        <LockReport world={world} />
      </section>
    </div>
  );
}
