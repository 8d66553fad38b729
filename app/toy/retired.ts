/* Exports that the app no longer uses. They stay for programs written against earlier releases. */
import { KEY_CODES } from "#app/keyboard";
import { inkFor } from "./colour";
import { rowFor, rowForCharacter, type KeyRow, type KeyTable } from "./key-table";

/** @deprecated Only for `answerFor`. */
export interface KeyAnswer extends KeyRow {
  readonly ink: string;
}

/** @deprecated Use `rowFor` and `inkFor`. */
export function answerFor(table: KeyTable, code: string): KeyAnswer {
  const row = rowFor(table, code);
  return { ...row, ink: inkFor(row.colour) };
}

/** @deprecated Rows for a system layout, given as the character that each physical key types. */
export function rowsForLayout(table: KeyTable, layout: ReadonlyMap<string, string>): KeyRow[] {
  return KEY_CODES.flatMap((code) => {
    const character = layout.get(code);
    return character === undefined ? [] : [rowForCharacter(table, code, character)];
  });
}
