/* The picture of the keyboard. It shows where the wanted key lies, and takes the place of a real one. */
import "./keyboard.css";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { faceOf, letterInCase, rowFor } from "#app/keys";
import { CHARACTER_ROWS, halfOf, MAIN_BLOCK_CODES, placeOf, widthOf } from "#app/input";
import { choicesFor, type Help, type Place } from "#app/letters";
import { stableHash } from "#app/base";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { ToyPicture } from "../keys/toy-picture";
import { Touchable } from "./touchable";

interface Props {
  readonly state: AppState;
  readonly place: Place;
  readonly help: Help;
  readonly hasChoices: boolean;
  readonly answers: ReadonlySignal<ReadonlyMap<string, number>>;
  readonly askedAtMs: ReadonlySignal<number>;
  readonly onPick: (code: string) => void;
}

/** A key that is not in the picture, such as an arrow, answers at the edge on its own side. */
function styleOf(code: string): Record<string, number> {
  const { x, y } = placeOf(code) ?? {
    x: halfOf(code) === "left" ? 0.02 : 0.98,
    y: (stableHash(code) % 3) / 5 + 0.3,
  };
  return { "--x": x, "--y": y, "--width": widthOf(code) };
}

/** The other keys' pictures. They are small, so they show at once rather than at the flash limit's pace. */
function Answers({ state, answers }: Pick<Props, "state" | "answers">): JSX.Element {
  return (
    <div aria-hidden="true">
      {Array.from(answers.value.keys(), (code) => {
        const { picture = ":star:", sparePicture } = faceOf(rowFor(state.keyTable, code), state);
        return (
          <div class="small-answer" key={code} style={styleOf(code)}>
            <ToyPicture name={picture} spare={sparePicture} />
          </div>
        );
      })}
    </div>
  );
}

export function Keyboard({ state, place, help, hasChoices, answers, askedAtMs, onPick }: Props): JSX.Element {
  const { keys, letters } = place.lesson;
  const wanted = letters[place.at]?.code;
  const raised = hasChoices ? choicesFor(place) : wanted !== undefined && help === "key" ? [wanted] : [];
  const labelOf = (code: string): string =>
    letterInCase(state.book, keys.get(code) ?? "", state.settings.letterCase);
  // Leaving out the row of digits makes room for larger keys, unless it has a letter, such as Ё.
  const hasTopRow = CHARACTER_ROWS[0].some((code) => keys.has(code));
  const drawn = MAIN_BLOCK_CODES.filter((code) => hasTopRow || (placeOf(code)?.y ?? 0) > 1 / 5);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const button = root.current?.querySelector("button");
    if (hasChoices) button?.focus({ preventScroll: true });
    else root.current?.querySelector<HTMLElement>(":focus")?.blur();
  }, [hasChoices]);
  return (
    <div
      class={classes("keyboard-picture", { "has-choices": hasChoices, "has-top-row": hasTopRow })}
      dir="ltr"
      ref={root}
    >
      {drawn.map((code) => (
        <Touchable
          class="small-key"
          style={styleOf(code)}
          onClick={hasChoices ? undefined : () => onPick(code)}
        >
          <span data-code={code}>{labelOf(code)}</span>
        </Touchable>
      ))}
      <Answers state={state} answers={answers} />
      {/* The buttons stay from letter to letter, so that the focus and the switches' ring stay too. */}
      {raised.map((code) => (
        <button
          type="button"
          class={classes("raised-key", { "is-wanted": code === wanted })}
          data-code={code}
          style={styleOf(code)}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => onPick(code)}
        >
          {/* A new element hops again, each time that the letter is asked for. */}
          <span key={askedAtMs.value}>{labelOf(code)}</span>
        </button>
      ))}
    </div>
  );
}
