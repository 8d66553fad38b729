import { signal } from "@preact/signals";
import {
  askQuestion,
  CLOSED_GATE,
  deadlineMs,
  isTrailingEnter,
  stepGate,
  type GateEvent,
  type GateState,
  type QuestionKind,
} from "#app/kiosk";
import { isPressed, type Input } from "#app/input";

/** Runs `stepGate` with real timers and random questions. */
export class GateController {
  /** Changes only when there is something new to show, which an ordinary key press is not. */
  readonly shown = signal<GateState>(CLOSED_GATE);
  readonly #questionKind: () => QuestionKind;
  #state = CLOSED_GATE;
  #timer: number | undefined;
  /** When the gate was passed. The next press clears it. */
  #passedAtMs: number | undefined;

  constructor(questionKind: () => QuestionKind) {
    this.#questionKind = questionKind;
  }

  send(event: GateEvent): void {
    const before = this.#state;
    const state = stepGate(before, event, performance.now(), () =>
      askQuestion(this.#questionKind(), Math.random),
    );
    this.#state = state;
    if (state.phase === "passed" && before.phase !== "passed") this.#passedAtMs = performance.now();
    const dueMs = deadlineMs(state);
    clearTimeout(this.#timer);
    if (dueMs !== undefined)
      this.#timer = setTimeout(() => this.send({ type: "tick" }), Math.ceil(dueMs - performance.now()));
    if (state.phase !== "closed" || state.phase !== before.phase || dueMs !== deadlineMs(before))
      this.shown.value = state;
  }

  takesTrailingEnter(input: Input): boolean {
    const passedAtMs = this.#passedAtMs;
    if (passedAtMs === undefined || !isPressed(input)) return false;
    this.#passedAtMs = undefined;
    return isTrailingEnter(input, performance.now() - passedAtMs);
  }
}
