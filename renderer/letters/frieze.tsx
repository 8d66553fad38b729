import type { JSX } from "preact";
import { scriptOf } from "#app/base";
import { letterInCase } from "#app/keys";
import { classes } from "../ui/dom";
import type { AppState } from "../state/app-state";
import { PARTY_COLOURS } from "./colours";
import type { Scene } from "./screen";

/** In the drawing's units. */
const FLAG_WIDTH = 10;
const SAG = 4;

interface Flag {
  readonly text: string;
  readonly isEarned: boolean;
  readonly isNewest: boolean;
}

/** The alphabet, and then any other letter of its script that has been found, such as Ü. */
function alphabetFlags({ course, progress: { found }, cheer }: Scene, { book, settings }: AppState): Flag[] {
  const alphabet = course.alphabet.letters.map(({ capital }) => capital);
  const others = Object.keys(found).filter((capital) => scriptOf(capital) === scriptOf(alphabet[0] ?? ""));
  return [...new Set([...alphabet, ...others])].map((capital) => ({
    text: letterInCase(book, capital, settings.letterCase),
    isEarned: capital in found,
    isNewest: capital === cheer?.lesson.letters[cheer.at]?.capital,
  }));
}

/** In the alphabet's order, Leo's flags would read "E L O". */
function nameFlags({ place: { lesson, at, task }, cheer }: Scene): Flag[] {
  return lesson.letters.map(({ text }, index) => {
    const isEarned = index < at + Number(cheer !== undefined);
    return { text: isEarned || task !== "spell" ? text : "", isEarned, isNewest: isEarned && index === at };
  });
}

interface StringProps {
  readonly flags: readonly Flag[];
  readonly firstColour: number;
  readonly isFromRight: boolean;
}

function FlagString({ flags, firstColour, isFromRight }: StringProps): JSX.Element {
  const width = (flags.length + 1) * FLAG_WIDTH;
  const sag = SAG * Math.min(1, flags.length / 10);
  return (
    <svg viewBox={`0 -1 ${width} 19`}>
      <path class="string" d={`M0 0q${width / 2} ${2 * sag} ${width} 0`} />
      {flags.map(({ text, isEarned, isNewest }, index) => {
        const along = ((isFromRight ? flags.length - 1 - index : index) + 1) / (flags.length + 1);
        const degrees = (((4 * sag * (1 - 2 * along)) / width) * 180) / Math.PI;
        return (
          <g transform={`translate(${along * width} ${4 * sag * along * (1 - along)}) rotate(${degrees})`}>
            <g
              class={classes("flag", { "is-earned": isEarned, "is-newest": isNewest })}
              style={{ "--colour": PARTY_COLOURS[(firstColour + index) % PARTY_COLOURS.length] }}
            >
              <path d="M-4.6 0h9.2v9.5q0 1-.8 1.6l-3 2.3q-.8.6-1.6 0l-3-2.3q-.8-.6-.8-1.6z" />
              <text>{text}</text>
            </g>
          </g>
        );
      })}
    </svg>
  );
}

/** A name on one string of flags, or else the alphabet on two. A flag is pale until its letter has been found. */
export function Frieze({ scene, state }: { readonly scene: Scene; readonly state: AppState }): JSX.Element {
  const { lesson } = scene.place;
  const isName = lesson.kind === "person";
  const flags = isName ? nameFlags(scene) : alphabetFlags(scene, state);
  const script = scriptOf(lesson.letters[0]?.text ?? "");
  const isFromRight = script === "Arab" || script === "Hebr";
  const perString = isName ? flags.length : Math.ceil(flags.length / 2);
  return (
    <div
      class={classes("frieze", { "is-arabic": script === "Arab" })}
      dir={isFromRight ? "rtl" : "ltr"}
      aria-hidden="true"
    >
      {(isName ? [0] : [0, perString]).map((first) => (
        <FlagString
          flags={flags.slice(first, first + perString)}
          firstColour={first}
          isFromRight={isFromRight}
        />
      ))}
    </div>
  );
}
