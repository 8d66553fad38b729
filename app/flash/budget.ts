/*
 * WCAG 2.3.1 counts a flash as two opposite changes of luminance, or of saturated red, that cover a quarter of any
 * third by third of the screen. This module keeps an account of such changes on a grid, so that a caller can ask
 * before it starts anything. Work that would make too much of the screen change too often is refused.
 */

/** In fractions of the screen, from its top left. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** `count` is how often an average pixel of the box changes, so it combines area and contrast. */
export interface Change {
  readonly box: Box;
  readonly atMs: number;
  readonly count: number;
}

/**
 * `decoration`, such as movement, is refused first, which leaves room for the `answer` to a press. A
 * `paced` change is rate-limited elsewhere: it uses up the budget, but is never refused.
 */
export type Priority = "paced" | "answer" | "decoration";

const COLUMNS = 36;
const ROWS = 24;
/**
 * Changes are added up over periods of 1.25 s that start every 0.25 s. Any one second lies within one of them, and
 * the extra quarter allows for frames that a busy machine shows late.
 */
const PERIOD_STEP_MS = 250;
const STEPS_IN_PERIOD = 5;

const THIRD = { columns: COLUMNS / 3, rows: ROWS / 3 };
/**
 * Pixels differ: some of a cell's change more often than its average. From screen recordings of moving pictures, none
 * reaches three flashes a second up to an average of `least` changes in a period, and all have by `most`.
 */
const FLASHING_FROM = { least: 2.5, most: 7 };
/** The share of any third by third of the screen that may flash. WCAG's limit is 0.25. */
const ALLOWED_SHARE: Readonly<Record<Priority, number>> = { paced: Infinity, answer: 0.16, decoration: 0.12 };

/** The changes of each cell in one period, row by row. */
type Counts = readonly number[];

/** Each period that has changes in it, by its number. */
export type FlashBudget = ReadonlyMap<number, Counts>;

export const UNUSED_BUDGET: FlashBudget = new Map();

const NO_CHANGES: Counts = Array.from({ length: COLUMNS * ROWS }, () => 0);

const lastPeriodAt = (atMs: number): number => Math.floor(atMs / PERIOD_STEP_MS);

function flashingShareOf(count: number): number {
  const { least, most } = FLASHING_FROM;
  return count <= least ? 0 : Math.min(1, (count - least) / (most - least));
}

/** The share of one row or column that lies between `from` and `to`. */
const overlap = (index: number, from: number, to: number): number =>
  Math.min(index + 1, to) - Math.max(index, from);

/** `worsened` surrounds the cells that flash more than they did. It is in columns and rows, and may be empty. */
function withChanges(before: Counts, changes: readonly Change[]): { counts: Counts; worsened: Box } {
  const counts = before.slice();
  const worsened = { left: COLUMNS, top: ROWS, right: -1, bottom: -1 };
  for (const { box, count } of changes) {
    const [left, right] = [Math.max(0, box.left * COLUMNS), Math.min(COLUMNS, box.right * COLUMNS)];
    const [top, bottom] = [Math.max(0, box.top * ROWS), Math.min(ROWS, box.bottom * ROWS)];
    for (let row = Math.floor(top); row < bottom; row++) {
      const rowCount = count * overlap(row, top, bottom);
      for (let column = Math.floor(left); column < right; column++) {
        const cell = row * COLUMNS + column;
        const after = (counts[cell] ?? 0) + rowCount * overlap(column, left, right);
        counts[cell] = after;
        if (after <= FLASHING_FROM.least) continue;
        worsened.left = Math.min(worsened.left, column);
        worsened.right = Math.max(worsened.right, column);
        worsened.top = Math.min(worsened.top, row);
        worsened.bottom = Math.max(worsened.bottom, row);
      }
    }
  }
  return { counts, worsened };
}

/** The largest flashing share of any area, a third of the screen wide and high, that touches these cells. */
function worstShare(counts: Counts, cells: Box): number {
  const left = Math.max(0, cells.left - THIRD.columns + 1);
  const right = Math.min(COLUMNS, cells.right + THIRD.columns);
  const top = Math.max(0, cells.top - THIRD.rows + 1);
  const bottom = Math.min(ROWS, cells.bottom + THIRD.rows);
  const shareAt = (row: number, column: number): number =>
    row < top ? 0 : flashingShareOf(counts[row * COLUMNS + column] ?? 0);
  // The window slides down and across. `strips` has each column's sum over the rows that it covers.
  const strips = NO_CHANGES.slice(0, COLUMNS);
  let worst = 0;
  for (let row = top; row < bottom; row++) {
    let sum = 0;
    for (let column = left; column < right; column++) {
      const strip = (strips[column] ?? 0) + shareAt(row, column) - shareAt(row - THIRD.rows, column);
      strips[column] = strip;
      sum += strip - (column - THIRD.columns < left ? 0 : (strips[column - THIRD.columns] ?? 0));
      if (sum > worst) worst = sum;
    }
  }
  return worst / (THIRD.columns * THIRD.rows);
}

/** Returns the budget with all of `changes` added, or `undefined` if there is no room for them. */
export function spendBudget(
  budget: FlashBudget,
  changes: readonly Change[],
  priority: Priority,
  nowMs: number,
): FlashBudget | undefined {
  const first = lastPeriodAt(nowMs) - STEPS_IN_PERIOD + 1;
  const last = lastPeriodAt(changes.reduce((latest, { atMs }) => Math.max(latest, atMs), nowMs));
  const booked = new Map([...budget].filter(([period]) => period >= first));
  for (let period = first; period <= last; period++) {
    const within = changes.filter(({ atMs }) => {
      const step = lastPeriodAt(atMs) - period;
      return step >= 0 && step < STEPS_IN_PERIOD;
    });
    if (within.length === 0) continue;
    const { counts, worsened } = withChanges(budget.get(period) ?? NO_CHANGES, within);
    if (worsened.right >= 0 && worstShare(counts, worsened) > ALLOWED_SHARE[priority]) return undefined;
    booked.set(period, counts);
  }
  return booked;
}
