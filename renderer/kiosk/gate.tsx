import { Lock, Volume2, VolumeX, X } from "lucide";
import type { JSX } from "preact";
import { digitsWanted, type GateEvent, type GateState, type Question } from "#app/kiosk";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";

interface Props {
  readonly state: AppState;
  readonly onMute: () => void;
  readonly gate: GateState & { readonly phase: "asking" };
  readonly send: (event: GateEvent) => void;
}

/**
 * One word to a row, from the top down, each beside its own dot: no direction of reading can mistake
 * the order. A second question stands in a column of its own, which is dimmed until its turn.
 */
export function Gate({ state, gate, send, onMute }: Props): JSX.Element {
  const { gate: words, panel } = state.strings;
  const { muted } = state.settings;
  // The panel's Mute, and --mute, cannot be lifted from this side of the gate.
  const isMuteLocked = state.familySettings.muted;
  const { question, secondQuestion, answered } = gate;

  function renderQuestion(asked: Question, first: number): JSX.Element {
    const dot = (index: number): JSX.Element => (
      <span class={classes("dot", { filled: first + index < answered, next: first + index === answered })} />
    );
    return (
      <div class={classes(`asked ${asked.kind}`, { later: answered < first })}>
        {asked.kind === "words" ? (
          asked.answer.map((digit, index) => (
            <p>
              {dot(index)}
              {words.digits[digit]}
            </p>
          ))
        ) : (
          <p dir="ltr">
            {asked.factors.join(" × ")} = {asked.answer.map((_, index) => dot(index))}
          </p>
        )}
      </div>
    );
  }

  return (
    <div class="screen centred veil" role="dialog" aria-modal="true" aria-label={words.title}>
      <div class="card gate">
        <button
          type="button"
          class="dismiss"
          aria-label={panel.cancel}
          onClick={() => send({ type: "close" })}
        >
          <Icon icon={X} />
        </button>
        <button
          type="button"
          class="mute"
          aria-label={panel.mute}
          aria-pressed={muted}
          aria-disabled={isMuteLocked || undefined}
          onClick={isMuteLocked ? undefined : onMute}
        >
          <Icon icon={muted ? VolumeX : Volume2} />
          {isMuteLocked && <Icon icon={Lock} />}
        </button>
        <h1>{words[question.kind]}</h1>
        <div class={`question ${question.kind}`}>
          {renderQuestion(question, 0)}
          {secondQuestion && renderQuestion(secondQuestion, question.answer.length)}
        </div>
        <p class="unseen" role="status">
          {words.answered(answered, digitsWanted(gate).length)}
        </p>
        <div class="keypad" dir="ltr">
          {[1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map((digit) => (
            <button type="button" onClick={() => send({ type: "tap", digit })}>
              {digit}
            </button>
          ))}
        </div>
        <p class="help">{words.cancel}</p>
      </div>
    </div>
  );
}
