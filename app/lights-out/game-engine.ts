import { decodeBits, encodeBits, HEX } from "./bit-text";
import {
  cellAt,
  GridManager,
  gridFromLights,
  litIndices,
  sizeOf,
  WinConditionChecker,
  type Cell,
  type ReadonlyGrid,
} from "./grid";
import { parsePuzzle } from "./parse";
import { PuzzleError } from "./puzzle-error";
import { formatShareCode } from "./share-code";
import { solve } from "./solver";
import { ruleOf, type Puzzle, type Rule } from "./strategies";

/** The oldest positions are forgotten past this many, so that hours of mashing stay small. */
export const MAX_HISTORY = 500;

export interface SavedGame {
  /** The share code of each board in the history. */
  readonly boards: readonly string[];
  /** Oldest first: an index into `boards`, the lights in hex, and the moves made. */
  readonly history: readonly (readonly [board: number, lights: string, moves: number])[];
  /** The present position; those after it can be redone. */
  readonly at: number;
  /** For each of `boards`, how many presses hints have shown. Left out while there were none. */
  readonly hints?: readonly number[] | undefined;
  /** For each of `boards`, the cells that hints have marked, counted in reading order. */
  readonly hintedCells?: readonly (readonly number[])[] | undefined;
}

/**
 * One attempt at a puzzle. All its positions share this object, so that undo and restart do not reset the hint
 * count.
 */
interface Board {
  readonly puzzle: Puzzle;
  readonly code: string;
  /** Worked out when first needed: a saved history may hold hundreds of boards. */
  par?: number;
  hints: number;
  hintedCells: readonly number[];
}

interface Position {
  readonly board: Board;
  readonly lights: string;
  readonly moves: number;
}

const NO_HINTS = { hints: 0, hintedCells: [] };

const lightsOf = (grid: ReadonlyGrid): string => encodeBits(grid.flat(), HEX);

function gridOf({ board, lights }: Position): ReadonlyGrid {
  const size = sizeOf(board.puzzle.grid);
  return gridFromLights(decodeBits(lights, size.rows * size.columns, HEX, "saved position"), size);
}

function solutionOf(puzzle: Puzzle): Cell[] {
  const solution = solve(puzzle);
  if (!solution) throw new PuzzleError("unsolvable", "This board is unsolvable: no presses make it dark");
  return solution;
}

function openingOf(puzzle: Puzzle): Position {
  const board = { puzzle, code: formatShareCode(puzzle), par: solutionOf(puzzle).length, ...NO_HINTS };
  return { board, lights: lightsOf(puzzle.grid), moves: 0 };
}

/** One game. A press, a restart and a new board are each one step of history, and can be undone. */
export class GameEngine {
  readonly #grids = new GridManager();
  readonly #checker = new WinConditionChecker();
  #past: Position[] = [];
  #present: Position;
  #future: Position[] = [];

  /** Throws a `PuzzleError` if the puzzle has no solution. */
  constructor(puzzle: Puzzle) {
    this.#present = openingOf(puzzle);
  }

  /** Throws if `saved` is not something that `save` could have returned. */
  static restore(saved: SavedGame): GameEngine {
    const boards = saved.boards.map((code, index): Board => ({
      puzzle: parsePuzzle(code),
      code,
      hints: saved.hints?.[index] ?? 0,
      hintedCells: saved.hintedCells?.[index] ?? [],
    }));
    const positions = saved.history.map(([index, lights, moves]): Position => {
      const board = boards[index];
      if (!board) throw new RangeError(`The saved game has no board ${index}`);
      const position = { board, lights, moves };
      gridOf(position);
      return position;
    });
    const present = positions[saved.at];
    if (!present) throw new RangeError(`The saved game has no position ${saved.at}`);
    const engine = new GameEngine({ ...present.board.puzzle, grid: gridOf(present) });
    engine.#past = positions.slice(0, saved.at);
    engine.#present = present;
    engine.#future = positions.slice(saved.at + 1);
    return engine;
  }

  get grid(): ReadonlyGrid {
    return gridOf(this.#present);
  }

  get rule(): Rule {
    return ruleOf(this.#puzzle.strategy);
  }

  /** The code of the board as it began. */
  get shareCode(): string {
    return this.#present.board.code;
  }

  /** Presses since the start or the last restart. An undone press does not count. */
  get moveCount(): number {
    return this.#present.moves;
  }

  /** The fewest presses that solve the board from its start. */
  get par(): number {
    return (this.#present.board.par ??= solutionOf(this.#puzzle).length);
  }

  /** How many presses the player has been shown in this try; `par` of them are the whole answer. */
  get hintsUsed(): number {
    return this.#present.board.hints;
  }

  get won(): boolean {
    return this.#checker.check(this.grid);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A board that is won stays won: further presses change nothing. */
  press(row: number, column: number): void {
    const grid = this.#puzzle.strategy.toggle(this.grid, row, column);
    if (!this.won) this.#record({ ...this.#present, lights: lightsOf(grid), moves: this.moveCount + 1 });
  }

  undo(): void {
    const previous = this.#past.pop();
    if (!previous) return;
    this.#future.unshift(this.#present);
    this.#present = previous;
  }

  redo(): void {
    const next = this.#future.shift();
    if (!next) return;
    this.#past.push(this.#present);
    this.#present = next;
  }

  /** After a win this begins a new try, with no hints counted against it. */
  restart(): void {
    if (this.moveCount === 0) return;
    const board = this.won ? { ...this.#present.board, ...NO_HINTS } : this.#present.board;
    this.#record({ board, lights: lightsOf(this.#puzzle.grid), moves: 0 });
  }

  /**
   * Counts the cells that the player was shown, each once however often it is shown. `hint` and
   * `solution` count nothing.
   */
  countHintedCells(cells: readonly Cell[]): void {
    const { board } = this.#present;
    const { columns } = sizeOf(board.puzzle.grid);
    const seen = new Set([...board.hintedCells, ...cells.map(({ row, column }) => row * columns + column)]);
    board.hints = Math.min(this.par, board.hints + seen.size - board.hintedCells.length);
    board.hintedCells = [...seen];
  }

  /** Whether `countHintedCells` has counted this cell in this try. */
  wasHinted({ row, column }: Cell): boolean {
    return this.#present.board.hintedCells.includes(row * sizeOf(this.#puzzle.grid).columns + column);
  }

  newGame(puzzle: Puzzle): void {
    this.#record(openingOf(puzzle));
  }

  /** A shortest solution from the present position. */
  solution(): Cell[] {
    return solutionOf({ ...this.#puzzle, grid: this.grid });
  }

  /** The next press of a shortest solution, or `null` once the board is dark. */
  hint(): Cell | null {
    return this.solution()[0] ?? null;
  }

  /** The cells that a press would flip. */
  preview(row: number, column: number): Cell[] {
    const size = sizeOf(this.#puzzle.grid);
    const flipped = this.#puzzle.strategy.toggle(
      this.#grids.createGrid(size.rows, size.columns),
      row,
      column,
    );
    return litIndices(flipped).map((index) => cellAt(index, size));
  }

  save(): SavedGame {
    const positions = [...this.#past, this.#present, ...this.#future];
    const boards = [...new Set(positions.map(({ board }) => board))];
    return {
      boards: boards.map(({ code }) => code),
      history: positions.map(({ board, lights, moves }) => [boards.indexOf(board), lights, moves]),
      at: this.#past.length,
      ...(boards.some(({ hints }) => hints > 0) && { hints: boards.map(({ hints }) => hints) }),
      ...(boards.some(({ hintedCells }) => hintedCells.length > 0) && {
        hintedCells: boards.map(({ hintedCells }) => hintedCells),
      }),
    };
  }

  get #puzzle(): Puzzle {
    return this.#present.board.puzzle;
  }

  #record(position: Position): void {
    this.#past = [...this.#past, this.#present].slice(1 - MAX_HISTORY);
    this.#present = position;
    this.#future = [];
  }
}
