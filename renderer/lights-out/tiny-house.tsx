import type { ComponentChildren, JSX } from "preact";
import { GridManager, sizeOf, strategyFor, type Cell, type ReadonlyGrid, type Rule } from "#app/lights-out";

/** A board in small. `children` are drawn over it, in units of one window. */
export function TinyHouse({
  grid,
  children,
}: {
  readonly grid: ReadonlyGrid;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { rows, columns } = sizeOf(grid);
  const roof = 0.4 + columns / 5;
  return (
    <svg
      class="tiny-house"
      viewBox={`-0.6 ${-roof - 0.2} ${columns + 1.2} ${rows + roof + 0.4}`}
      aria-hidden="true"
    >
      <rect
        x="-0.2"
        y="-0.2"
        width={columns + 0.4}
        height={rows + 0.4}
        rx="0.15"
        fill="var(--wall, #7a6cb8)"
      />
      <path
        d={`M-0.6-0.15L${columns / 2} ${-roof - 0.2}L${columns + 0.6} -0.15z`}
        fill="var(--roof, #c4566b)"
      />
      {grid.flatMap((lights, row) =>
        lights.map((isLit, column) => (
          <rect
            x={column + 0.12}
            y={row + 0.12}
            width="0.76"
            height="0.76"
            rx="0.18"
            fill={isLit ? "#ffd978" : "#1b1840"}
          />
        )),
      )}
      {children}
    </svg>
  );
}

/** The one press that shows each rule best. Wrap-around needs a house in which the far side is no neighbour. */
const EXAMPLES: Readonly<Record<Rule, Cell & { readonly columns: number }>> = {
  classic: { row: 1, column: 1, columns: 3 },
  diagonal: { row: 1, column: 1, columns: 3 },
  wrap: { row: 1, column: 0, columns: 4 },
  shapes: { row: 1, column: 1, columns: 3 },
};
const EXAMPLE_ROWS = 3;
const EXAMPLE_SHAPES_SEED = 3;

/** A dark house after one press: a dot marks the pressed window, and all that it flipped are lit. */
export function RuleHouse({ rule }: { readonly rule: Rule }): JSX.Element {
  const { row, column, columns } = EXAMPLES[rule];
  const strategy = strategyFor(rule, { rows: EXAMPLE_ROWS, columns }, EXAMPLE_SHAPES_SEED);
  const grid = strategy.toggle(new GridManager().createGrid(EXAMPLE_ROWS, columns), row, column);
  const toLitWindows = grid.flatMap((lights, y) =>
    lights.map((isLit, x) => (isLit ? `M${column + 0.5} ${row + 0.5}L${x + 0.5} ${y + 0.5}` : "")),
  );
  return (
    <TinyHouse grid={grid}>
      <g fill="none" stroke-width="0.17" stroke-linecap="round" stroke-linejoin="round">
        {rule === "wrap" && (
          <path d="M.2 1.5h-.7m.25-.25-.25.25.25.25M4.5 1.5h-.9m.25-.25-.25.25.25.25" stroke="#f2802e" />
        )}
        {rule === "shapes" && <path d={toLitWindows.join("")} stroke="#b5542a" />}
      </g>
      <circle cx={column + 0.5} cy={row + 0.5} r="0.24" fill="#e8622c" />
    </TinyHouse>
  );
}
