import type { Book } from "#app/book";
import { placeOf } from "#app/keyboard";
import { inCase, type KeyRow, type KeyTable } from "#app/toy";

/**
 * The keys of the alphabet in its order, as far as this keyboard has it.
 *
 * @deprecated Find the letter has become the activity Letters.
 */
export function lettersToFind(book: Book, table: KeyTable): KeyRow[] {
  const rows = [...table.values()].filter(({ code }) => placeOf(code));
  return Object.keys(book.letters).flatMap(
    (letter) => rows.find(({ symbol }) => inCase(symbol, "upper") === letter) ?? [],
  );
}
