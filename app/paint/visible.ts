/*
 * Paint is opaque, so on a crowded page most marks lie wholly under later ones. Leaving those out makes the time to
 * draw a page depend on how much shows, and not on how long it was painted.
 */
import { isStroke, STAMP_SIDE, type PageSize, type Painting, type Stamp, type Stroke } from "./painting";
import { spineOf, type Dab } from "./spine";

/** A stamp, or the stretches of a stroke that may show. */
export type VisibleMark = Stamp | (Stroke & { readonly runs: readonly (readonly Dab[])[] });

/** Where a stamp is opaque: its square is cut into equal rows, and each has one stretch, in page units from the middle. */
export type Solid = readonly { readonly left: number; readonly right: number }[];

const CELL = 5;
/** A cell counts as covered only if it is this far inside a mark, which allows for the mark's soft edge. */
const MARGIN = 2;
const HALF_DIAGONAL = CELL / Math.SQRT2;
/** On a page with fewer marks, looking for hidden ones takes longer than drawing them. */
const FEW_MARKS = 100;
/** So many of a stroke's points, one after another, shape any piece of its spine. */
const POINTS_IN_PIECE = 6;

/** The bits of one 32-bit word of a row that stand for the columns from `left` to `right`. */
const maskOf = (word: number, left: number, right: number): number =>
  (-1 << Math.max(0, left - 32 * word)) & (-1 >>> Math.max(0, 32 * word + 31 - right));

/** Which cells of a grid over the page are wholly under paint. A cell is one bit, so a stretch of a row is tested at once. */
class Cover {
  readonly #columns: number;
  readonly #rows: number;
  /** By word, and then by row. */
  readonly #bits: Int32Array;

  constructor({ width, height }: PageSize) {
    this.#columns = Math.ceil(width / CELL);
    this.#rows = Math.ceil(height / CELL);
    this.#bits = new Int32Array(Math.ceil(this.#columns / 32) * this.#rows);
  }

  /** Whether a box that reaches so far each way from (x, y) is covered, as far as it is on the page. */
  hides(x: number, y: number, across: number, down = across): boolean {
    const left = Math.max(0, Math.floor((x - across) / CELL));
    const right = Math.min(this.#columns - 1, Math.floor((x + across) / CELL));
    const bottom = Math.min(this.#rows - 1, Math.floor((y + down) / CELL));
    for (let word = left >> 5; word <= right >> 5; word++) {
      const mask = maskOf(word, left, right);
      for (let row = Math.max(0, Math.floor((y - down) / CELL)); row <= bottom; row++)
        if (((this.#bits[word * this.#rows + row] ?? 0) & mask) !== mask) return false;
    }
    return true;
  }

  addDab({ x, y, radius }: Dab): void {
    const reach = radius - HALF_DIAGONAL - MARGIN;
    const bottom = Math.min(this.#rows - 1, Math.floor((y + reach) / CELL - 0.5));
    for (let row = Math.max(0, Math.ceil((y - reach) / CELL - 0.5)); row <= bottom; row++) {
      const across = Math.sqrt(reach ** 2 - ((row + 0.5) * CELL - y) ** 2);
      this.#addMiddles(row, x - across, x + across);
    }
  }

  addStamp({ x, y }: Stamp, solid: Solid): void {
    const rowHeight = STAMP_SIDE / solid.length;
    // A stamp is drawn at whole pixels, which moves it by less than one of its rows.
    const reach = CELL / 2 + rowHeight;
    const top = y - STAMP_SIDE / 2;
    const bottom = Math.min(this.#rows, (top + STAMP_SIDE) / CELL);
    for (let row = Math.max(0, Math.floor(top / CELL)); row < bottom; row++) {
      const down = (row + 0.5) * CELL - top;
      let left = -STAMP_SIDE;
      let right = STAMP_SIDE;
      for (let at = Math.floor((down - reach) / rowHeight); at * rowHeight < down + reach; at++) {
        left = Math.max(left, solid[at]?.left ?? 0);
        right = Math.min(right, solid[at]?.right ?? 0);
      }
      this.#addMiddles(row, x + left + reach, x + right - reach);
    }
  }

  /** Covers the cells of a row whose middles lie in this stretch. */
  #addMiddles(row: number, fromX: number, toX: number): void {
    const left = Math.max(0, Math.ceil(fromX / CELL - 0.5));
    const right = Math.min(this.#columns - 1, Math.floor(toX / CELL - 0.5));
    for (let word = left >> 5; word <= right >> 5; word++) {
      const at = word * this.#rows + row;
      this.#bits[at] = (this.#bits[at] ?? 0) | maskOf(word, left, right);
    }
  }
}

/** Whether the box round some of a stroke's points is hidden. */
function isBoxHidden({ points }: Stroke, first: number, count: number, cover: Cover): boolean {
  let left = Infinity;
  let right = -Infinity;
  let top = Infinity;
  let bottom = -Infinity;
  let radius = 0;
  for (let at = 3 * first; at < Math.min(points.length, 3 * (first + count)); at += 3) {
    left = Math.min(left, points[at] ?? 0);
    right = Math.max(right, points[at] ?? 0);
    top = Math.min(top, points[at + 1] ?? 0);
    bottom = Math.max(bottom, points[at + 1] ?? 0);
    radius = Math.max(radius, points[at + 2] ?? 0);
  }
  const reach = radius + MARGIN;
  return cover.hides(
    (left + right) / 2,
    (top + bottom) / 2,
    (right - left) / 2 + reach,
    (bottom - top) / 2 + reach,
  );
}

/** Each piece of a spine keeps within the box round the points that shape it, so most hidden strokes need never be smoothed. */
function isStrokeHidden(stroke: Stroke, cover: Cover): boolean {
  if (isBoxHidden(stroke, 0, Infinity, cover)) return true;
  for (let first = 0; 3 * first < stroke.points.length; first += POINTS_IN_PIECE)
    if (!isBoxHidden(stroke, first, 2 * POINTS_IN_PIECE, cover)) return false;
  return true;
}

/** Each run goes on to a hidden dab at either end, so that its round ends are out of sight. */
function runsOf(spine: readonly Dab[], cover: Cover): Dab[][] {
  const runs: Dab[][] = [];
  let start: number | undefined;
  spine.forEach(({ x, y, radius }, index) => {
    if (!cover.hides(x, y, radius + MARGIN)) start ??= Math.max(0, index - 2);
    else if (start !== undefined) {
      runs.push(spine.slice(start, index + 2));
      start = undefined;
    }
  });
  return start === undefined ? runs : [...runs, spine.slice(start)];
}

/** What has to be drawn, from the bottom up, to give the same picture as drawing every mark. */
export function visibleMarks(painting: Painting, solidOf: (stamp: Stamp) => Solid): VisibleMark[] {
  const { marks } = painting;
  if (marks.length <= FEW_MARKS)
    return marks.map((mark) => (isStroke(mark) ? { ...mark, runs: [spineOf(mark)] } : mark));
  const cover = new Cover(painting);
  const visible: VisibleMark[] = [];
  for (const mark of marks.toReversed()) {
    if (isStroke(mark)) {
      const runs = isStrokeHidden(mark, cover) ? [] : runsOf(spineOf(mark), cover);
      if (runs.length > 0) visible.push({ ...mark, runs });
      for (const run of runs) for (const dab of run) cover.addDab(dab);
    } else if (!cover.hides(mark.x, mark.y, STAMP_SIDE / 2 + MARGIN)) {
      visible.push(mark);
      cover.addStamp(mark, solidOf(mark));
    }
  }
  return visible.reverse();
}
