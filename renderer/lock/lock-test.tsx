import { Circle, CircleCheck, CircleDot, CircleMinus, TriangleAlert } from "lucide";
import type { JSX } from "preact";
import { askedShortcut, hasArrived, keyLabels, type LockTestEvent, type ShortcutResult } from "#app/kiosk";
import type { GrownUpProps } from "../services/services";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { adviceFor, headlineOf, nextStepOf, PermissionButton } from "./advice";
import { useLockTest } from "./use-lock-test";

const ICONS = { blocked: CircleCheck, gotThrough: TriangleAlert, skipped: CircleMinus };
const WORST_FIRST: readonly ShortcutResult[] = ["gotThrough", "skipped", "blocked"];

export function LockTestView({
  state,
  services,
  onDone,
}: GrownUpProps & { readonly onDone: () => void }): JSX.Element {
  const [test, send] = useLockTest(services);
  const { lock } = state;
  const words = state.strings.lock;
  const { Control, Shift, Escape, PrintScreen, Space } = state.strings.keyNames;
  const names = {
    ...(lock.system !== "macos" && { Control }),
    Shift,
    Escape,
    PrintScreen,
    Space,
    ...words.test.keys,
  };
  const asked = askedShortcut(test);
  const worst = WORST_FIRST.find((result) => test.results.includes(result)) ?? "skipped";
  const isLocked = lock.phase === "locked";
  const nextStep =
    (asked ? !isLocked : worst === "gotThrough" && lock.permission === "optional") && nextStepOf(lock, words);
  const prompt = isLocked ? words.test.press : headlineOf(lock, words);

  const action = (label: string, key: string, event: LockTestEvent): JSX.Element => (
    <button type="button" class="button" onClick={() => send(event)}>
      {label} <kbd>{key}</kbd>
    </button>
  );

  return (
    <div
      class="lock-report lock-test"
      data-takes-keys={asked && "recorder"}
      ref={useStartingFocus(asked === undefined)}
    >
      <h2 class="lock-state" tabIndex={-1} data-start={asked !== undefined || undefined}>
        {words.test.start}
      </h2>
      <p role="status" class={asked ? undefined : `summary ${worst}`}>
        {asked ? prompt : words.test.summary[worst]}
      </p>
      {nextStep && <p>{nextStep}</p>}
      <ol>
        {test.shortcuts.map((shortcut, index) => {
          const result = test.results[index];
          const isAsked = shortcut === asked && test.isHeld;
          return (
            <li class={result} aria-current={isAsked && "step"}>
              <Icon icon={result ? ICONS[result] : isAsked && hasArrived(test) ? CircleDot : Circle} />
              <span class="chord" dir="ltr">
                {keyLabels(shortcut, lock.system, names).map((label, place) => (
                  <>
                    {place > 0 && "+"}
                    <kbd>{label}</kbd>
                  </>
                ))}
                {shortcut.presses > 1 && ` × ${shortcut.presses}`}
              </span>
              {result && <span class="result">{words.test.results[result]}</span>}
              {result === "gotThrough" && <p class="help">{adviceFor(shortcut.route, words)}</p>}
            </li>
          );
        })}
      </ol>
      {asked ? (
        <div class="buttons" key="running">
          {isLocked ? (
            action(words.test.sawIt, "Enter", { type: "gotThrough" })
          ) : (
            <PermissionButton state={state} services={services} />
          )}
          {isLocked && action(words.test.skip, "Tab", { type: "skipped" })}
          {action(words.test.stop, "Esc", { type: "stop" })}
        </div>
      ) : (
        <div class="buttons" key="over">
          <button type="button" class="button primary" data-start onClick={onDone}>
            {words.test.done}
          </button>
          <PermissionButton state={state} services={services} />
        </div>
      )}
      <p class="unseen" aria-live="polite">
        {asked && test.isHeld && keyLabels(asked, lock.system, names).join(" + ")}
      </p>
    </div>
  );
}
