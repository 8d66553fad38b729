/* The picture of the keyboard. It shows where the wanted key lies, and takes the place of a real one. */
import "./keyboard.css";
import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { faceOf, letterInCase, rowFor } from "#app/keys";
import { digitOf, halfOf, MAIN_BLOCK_CODES, placeOf, widthOf } from "#app/input";
import { choicesFor, type Place } from "#app/letters";
import { stableHash } from "#app/base";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { ToyPicture } from "../keys/toy-picture";
import { Glyph } from "./glyph";

interface Props {
  readonly state: AppState;
  readonly place: Place;
  readonly hasChoices: boolean;
  readonly answers: ReadonlySignal<ReadonlyMap<string, number>>;
  readonly askedAtMs: ReadonlySignal<number>;
  readonly onPick: (code: string) => void;
}

/** A key that is not in the picture, such as an arrow, answers at the edge on its own side. */
function styleOf(code: string): Record<string, number> {
  const { x, y } = placeOf(code) ?? {
    x: halfOf(code) === "left" ? 0.02 : 0.98,
    y: (stableHash(code) % 5) / 5 + 0.1,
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

export function Keyboard({ state, place, hasChoices, answers, askedAtMs, onPick }: Props): JSX.Element {
  const { keys, letters } = place.lesson;
  const wanted = letters[place.at]?.code;
  const raised = hasChoices ? choicesFor(place) : wanted === undefined ? [] : [wanted];
  const labelOf = (code: string): string =>
    letterInCase(
      state.book,
      keys.get(code)?.symbol ?? String(digitOf(code) ?? ""),
      state.settings.letterCase,
    );
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const button = root.current?.querySelector("button");
    if (hasChoices) button?.focus({ preventScroll: true });
    else root.current?.querySelector<HTMLElement>(":focus")?.blur();
  }, [hasChoices]);
  return (
    <div class={classes("keyboard-picture", { "has-choices": hasChoices })} dir="ltr" ref={root}>
      <div aria-hidden="true">
        {MAIN_BLOCK_CODES.map((code) => (
          <div class="small-key" data-code={code} style={styleOf(code)}>
            {labelOf(code)}
          </div>
        ))}
      </div>
      <Answers state={state} answers={answers} />
      {/* The buttons stay from letter to letter, so that the focus and the switches' ring stay too. */}
      {raised.map((code) => (
        <button
          type="button"
          class={classes("raised-key", { "is-wanted": code === wanted })}
          data-code={code}
          style={styleOf(code)}
          aria-label={labelOf(code)}
          onMouseDown={(event) => event.preventDefault()}
          // A pointer has picked it already, on its way down.
          onClick={({ detail }) => detail === 0 && onPick(code)}
        >
          {/* A new element hops again, each time that the letter is asked for. */}
          <span key={askedAtMs.value}>
            <Glyph text={labelOf(code)} />
          </span>
        </button>
      ))}
    </div>
  );
}
