import type { JSX } from "preact";
import { scriptOf } from "#app/base";
import type { Lesson, Progress } from "#app/letters";
import { classes } from "../ui/dom";
import { PARTY_COLOURS } from "./colours";

/** In the drawing's units. */
const FLAG_WIDTH = 10;
const SAG = 4;

interface Props {
  readonly alphabet: Lesson;
  readonly found: Progress["found"];
  /** The capital that has just been found. */
  readonly newest: string | undefined;
}

/** The alphabet as two strings of flags. A flag is blank until its letter has been found. */
export function Frieze({ alphabet: { letters }, found, newest }: Props): JSX.Element {
  const script = scriptOf(letters[0]?.text ?? "");
  const isFromRight = script === "Arab" || script === "Hebr";
  const perString = Math.ceil(letters.length / 2);
  const width = perString * FLAG_WIDTH;
  return (
    <div
      class={classes("frieze", { "is-arabic": script === "Arab" })}
      dir={isFromRight ? "rtl" : "ltr"}
      aria-hidden="true"
    >
      {[0, perString].map((first) => (
        <svg viewBox={`0 -1 ${width} 20`}>
          <path class="string" d={`M0 0q${width / 2} ${2 * SAG} ${width} 0`} />
          {letters.slice(first, first + perString).map(({ text, capital }, index, { length }) => {
            const along = ((isFromRight ? length - 1 - index : index) + 0.5) / length;
            const slope = (4 * SAG * (1 - 2 * along)) / width;
            const isFound = capital in found;
            const colour = PARTY_COLOURS[(first + index) % PARTY_COLOURS.length];
            return (
              <g
                transform={`translate(${along * width} ${4 * SAG * along * (1 - along)}) rotate(${(slope * 180) / Math.PI})`}
              >
                <g
                  class={classes("flag", { "is-earned": isFound, "is-newest": capital === newest })}
                  style={{ "--colour": colour }}
                >
                  <path d="M-4.6 0h9.2v9.5q0 1-.8 1.6l-3 2.3q-.8.6-1.6 0l-3-2.3q-.8-.6-.8-1.6z" />
                  {isFound && <text>{text}</text>}
                </g>
              </g>
            );
          })}
        </svg>
      ))}
    </div>
  );
}
