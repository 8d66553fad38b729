import "./lock.css";
import { CircleCheck } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { askQuestion, type Question } from "#app/kiosk";
import type { Child } from "#app/settings";
import type { GrownUpProps } from "../services/services";
import { Icon } from "../ui/icon";

function Practice({
  question,
  label,
}: {
  readonly question: Question & { kind: "arithmetic" };
  readonly label: string;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  return (
    <label class="practice" dir="ltr">
      {question.factors.join(" × ")} =
      <input
        type="text"
        inputMode="numeric"
        maxLength={question.answer.length}
        ref={focusOnce}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      {typed === question.answer.join("") && (
        <span role="status" aria-label={label}>
          <Icon icon={CircleCheck} />
        </span>
      )}
    </label>
  );
}

const focusOnce = (field: HTMLElement | null): void => field?.focus();

/** Says that an older child has made the question arithmetic, and lets the parent try one or go back to words. */
export function ArithmeticNotice({
  state: { strings, settings },
  services: { bridge },
  child,
}: GrownUpProps & { readonly child: Child }): JSX.Element | null {
  const [question, setQuestion] = useState<Question>();
  if (child.age !== "older" || settings.gateQuestion !== "arithmetic") return null;
  const { gate, welcome } = strings;
  return (
    <div class="message arithmetic-notice">
      <p role="status">{gate.nowArithmetic}</p>
      <div class="buttons">
        {question?.kind === "arithmetic" ? (
          <Practice question={question} label={welcome.done} />
        ) : (
          <button
            type="button"
            class="button"
            onClick={() => setQuestion(askQuestion("arithmetic", Math.random))}
          >
            {gate.practise}
          </button>
        )}
        <button
          type="button"
          class="button"
          data-exit
          onClick={() => void bridge.updateSettings({ gateQuestion: "words" })}
        >
          {gate.keepWords}
        </button>
      </div>
    </div>
  );
}
