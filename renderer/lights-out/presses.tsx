import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import { classes } from "../ui/dom";
import { Hand } from "./pictures";

type Words = Strings["puzzle"];

/** More than these can be neither fitted nor counted at a glance. */
const MOST_HANDS = 24;
const HANDS_IN_A_ROW = 8;

/** A hand for each of the fewest presses that win. Each press uses one up, and those beyond are a number. */
export function Presses({
  moves,
  par,
  words,
}: {
  readonly moves: number;
  readonly par: number;
  readonly words: Words;
}): JSX.Element {
  const hands = par > MOST_HANDS ? 1 : par;
  const rows = hands > HANDS_IN_A_ROW ? 2 : 1;
  return (
    <p class="presses" role="status">
      <span class="unseen">{words.moves(moves, par)}</span>
      <span class="hands" style={{ "--rows": rows, "--columns": Math.ceil(hands / rows) }}>
        {Array.from({ length: hands }, (_, index) => (
          <span class={classes("press", { made: index < moves })}>
            <Hand />
          </span>
        ))}
      </span>
      <b aria-hidden="true">{hands < par ? `${moves} / ${par}` : moves > par && `+${moves - par}`}</b>
    </p>
  );
}
