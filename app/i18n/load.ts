import type { Book } from "#app/keys";
import { strings as english, type Strings } from "./languages/en";
import { isRecord, type Language, type WordLanguage } from "#app/base";

/** `own`, with English wherever it lacks a line. */
export function withEnglish<Words extends object>(standIn: Words, own: object): Words {
  const theirs = new Map<string, unknown>(Object.entries(own));
  const lines = Object.entries(standIn).map(([name, line]: [string, unknown]) => {
    const their = theirs.get(name);
    return [name, isRecord(line) && isRecord(their) ? withEnglish(line, their) : (their ?? line)];
  });
  return { ...own, ...Object.fromEntries(lines) } as Words;
}

/* The bundler makes each other language, and each book, a file of its own. */

async function loadLines(language: Language): Promise<object> {
  return ((await import(`./languages/${language}.ts`)) as { strings: object }).strings;
}

export async function loadStrings(language: Language): Promise<Strings> {
  return language === "en" ? english : withEnglish(english, await loadLines(language));
}

export async function loadBook(language: WordLanguage): Promise<Book> {
  return ((await import(`./books/${language}.ts`)) as { book: Book }).book;
}
