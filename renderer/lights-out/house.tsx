import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Strings } from "#app/i18n";
import { sizeOf, type Cell, type ReadonlyGrid, type Rule } from "#app/lights-out";
import { classes } from "../ui/dom";
import { Resident } from "./art/resident";
import { Roof } from "./art/scenery";
import { residentsOf, type Street } from "./art/streets";
import { Hand, Reach } from "./pictures";
import { RuleHouse } from "./tiny-house";
import type { View } from "./view";

interface Props {
  readonly street: Street;
  /** Decides who lives here. `undefined` in free play. */
  readonly level?: number | undefined;
  readonly grid: ReadonlyGrid;
  readonly rule: Rule;
  readonly reach: View["reach"];
  readonly hinted?: readonly Cell[];
  readonly isWon?: boolean;
  readonly words: Strings["puzzle"];
  readonly press: (cell: Cell) => void;
}

/** The board. Its size comes from CSS, given the numbers of rows and columns. */
export function House({
  street,
  level,
  grid,
  rule,
  reach,
  hinted = [],
  isWon,
  words,
  press,
}: Props): JSX.Element {
  const { rows, columns } = sizeOf(grid);
  const [hovered, setHovered] = useState<number>();
  const [focused, setFocused] = useState<number>();
  const reachAt = (index: number | undefined): readonly Cell[] =>
    (index !== undefined && !isWon && reach[index]) || [];
  const [start = { row: 0, column: 0 }] = hinted;
  const residents = residentsOf(street, level ?? 0, rows * columns);

  function renderWindow(isLit: boolean, cell: Cell): JSX.Element {
    const index = cell.row * columns + cell.column;
    const isHere = ({ row, column }: Cell): boolean => row === cell.row && column === cell.column;
    const hintRank = hinted.findIndex(isHere);
    const name = words.window(cell.row + 1, cell.column + 1);
    const animal = residents[index];
    return (
      <button
        type="button"
        class={classes("window", {
          "by-hover": reachAt(hovered).some(isHere),
          "by-focus": reachAt(focused).some(isHere),
          hinted: hintRank >= 0,
        })}
        aria-label={hintRank >= 0 ? `${name}, ${words.hinted}` : name}
        aria-pressed={isLit}
        aria-disabled={isWon}
        data-start={(!isWon && isHere(start)) || undefined}
        data-scan={`floor ${cell.row}`}
        data-scan-label={words.floor(cell.row + 1)}
        onClick={() => press(cell)}
        onPointerEnter={() => setHovered(index)}
        onPointerLeave={() => setHovered(undefined)}
        onFocus={() => setFocused(index)}
        onBlur={() => setFocused(undefined)}
      >
        <span class={classes("pane", { lit: isLit })}>
          {animal && <Resident animal={animal} isAwake={isLit} />}
          {rule === "shapes" && !isWon && (
            <Reach
              offsets={reachAt(index).map(({ row, column }) => [row - cell.row, column - cell.column])}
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
    <div
      class={classes(`house rule-${rule}`, { won: isWon })}
      style={{ "--rows": rows, "--columns": columns }}
    >
      <div class="roof">
        <Roof street={street} />
        <span class="attic" role="img" aria-label={words.rules[rule]}>
          <RuleHouse rule={rule} />
        </span>
      </div>
      <div class="wall" role="group" aria-label={words.board}>
        {grid.flatMap((lights, row) => lights.map((isLit, column) => renderWindow(isLit, { row, column })))}
      </div>
    </div>
  );
}
