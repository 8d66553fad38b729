/** What a spreadsheet would take for a formula, a truth value, a date or a number that it writes otherwise. */
const REWRITTEN = /^'*(?:[=+\-@].|(?:true|false)$|(?![1-9]\d*$)(?=.*\d).{2})/isu;

/** Such as `#NAME?`, `#DIV/0!`, `#N/A` and `Err:508`, in any language. */
const ERROR = /^(?:#[¡¿]?\p{Lu}[\p{Lu}/0]+[?!]|#\p{Lu}\/\p{Lu}|#{5,}|\p{L}+ ?: ?5\d\d)$/u;

export function isSpreadsheetError(cell: string): boolean {
  return ERROR.test(cell);
}

/** A leading apostrophe is the spreadsheets' own way to say that a cell is text. */
export function guardCell(text: string): string {
  return REWRITTEN.test(text) || ERROR.test(text.replace(/^'+/, "")) ? `'${text}` : text;
}

export function unguardCell(cell: string): string {
  const text = cell.slice(1);
  return cell.startsWith("'") && guardCell(text) === cell ? text : cell;
}
