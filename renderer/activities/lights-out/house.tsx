import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Strings } from "#app/i18n";
import { sizeOf, type Cell } from "#app/lights-out";
import { classes } from "../../ui/dom";
import { Hand, Reach, RuleEmblem, StarRow } from "./pictures";
import type { View } from "./play";

interface Props {
  readonly view: View;
  readonly words: Strings["puzzle"];
  readonly press: (cell: Cell) => void;
}

/** The board. Its size comes from CSS, given the numbers of rows and columns. */
export function House({ view, words, press }: Props): JSX.Element {
  const { grid, reach, hinted, stars, rule } = view;
  const { rows, columns } = sizeOf(grid);
  const [hovered, setHovered] = useState<Cell>();
  const [focused, setFocused] = useState<Cell>();
  const reachOf = (cell: Cell | undefined): readonly Cell[] =>
    (cell && !stars && reach[cell.row]?.[cell.column]) || [];
  const [start = { row: 0, column: 0 }] = hinted;

  function renderWindow(isLit: boolean, cell: Cell): JSX.Element {
    const isHere = ({ row, column }: Cell): boolean => row === cell.row && column === cell.column;
    const hintRank = hinted.findIndex(isHere);
    const name = words.window(cell.row + 1, cell.column + 1);
    return (
      <button
        type="button"
        class={classes("window", {
          "by-hover": reachOf(hovered).some(isHere),
          "by-focus": reachOf(focused).some(isHere),
          hinted: hintRank >= 0,
        })}
        aria-label={hintRank >= 0 ? `${name}, ${words.hinted}` : name}
        aria-pressed={isLit}
        data-start={(!stars && isHere(start)) || undefined}
        onClick={() => press(cell)}
        onPointerEnter={() => setHovered(cell)}
        onPointerLeave={() => setHovered(undefined)}
        onFocus={() => setFocused(cell)}
        onBlur={() => setFocused(undefined)}
      >
        <span class="pane">
          {rule === "shapes" && (
            <Reach
              offsets={(reach[cell.row]?.[cell.column] ?? []).map(({ row, column }) => [
                row - cell.row,
                column - cell.column,
              ])}
            />
          )}
        </span>
        {hintRank === 0 && (
          <span class="hand">
            <Hand />
          </span>
        )}
      </button>
    );
  }

  return (
    <div class={`house rule-${rule}`} style={{ "--rows": rows, "--columns": columns }}>
      <div class="roof">
        <svg class="tiles" viewBox="0 0 100 30" preserveAspectRatio="none" aria-hidden="true">
          <rect x="72" y="3" width="8" height="20" fill="#8f3f55" />
          <path d="M0 30 50 0l50 30z" />
        </svg>
        <span class="attic" role="img" aria-label={words.rules[rule]}>
          <RuleEmblem rule={rule} />
        </span>
      </div>
      <div class="wall" role="group" aria-label={words.board}>
        {grid.flatMap((lights, row) => lights.map((isLit, column) => renderWindow(isLit, { row, column })))}
      </div>
      {stars && (
        <div class="prize">
          <StarRow count={stars} label={`${words.won} ${words.stars(stars)}`} />
        </div>
      )}
    </div>
  );
}
