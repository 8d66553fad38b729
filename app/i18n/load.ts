import type { Book } from "#app/keys";
import type { Strings } from "./en";
import type { Language, WordLanguage } from "#app/base";

/* The bundler makes each language's folder a file of its own. */

export async function loadStrings(language: Language): Promise<Strings> {
  return ((await import(`./${language}/index.ts`)) as { strings: Strings }).strings;
}

export async function loadBook(language: WordLanguage): Promise<Book> {
  return ((await import(`./${language}/book.ts`)) as { book: Book }).book;
}
