import fc from "fast-check";
import { expect, test } from "vitest";
import { presentOf, record, redo, rewind, startHistory, undo } from "#app/settings";

const add = (text: string, more = {}) => ({
  name: { what: "add" },
  apply: (state: string) => state + text,
  ...more,
});
const after = (...changes) => changes.reduce(record, startHistory(""));

test("with nothing to undo or redo, nothing happens", () => {
  expect([undo, redo].map((act) => presentOf(act(startHistory("a"))))).toEqual(["a", "a"]);
});

test("the letters of one name are one step, until something else is changed", () => {
  const history = after(
    add("a", { subject: "name" }),
    add("-"),
    add("b", { subject: "name" }),
    add("c", { subject: "name" }),
  );
  expect([undo(history), undo(undo(history))].map(presentOf)).toEqual(["a-", "a"]);
});

test("an import is one step, whatever is typed while it runs, and its next photo does not end Redo", () => {
  const history = after(add("1", { job: "import" }), add("x"), add("2", { job: "import" }));
  expect([undo(history), undo(undo(history))].map(presentOf)).toEqual(["12", ""]);
  expect(presentOf(redo(record(undo(history), add("3", { job: "import" }))))).toBe("123x");
});

test("taking back a slap keeps the photos that came meanwhile, and what could be redone", () => {
  const before = undo(after(add("1", { job: "import" }), add("a")));
  const slapped = [add("!"), add("2", { job: "import" }), add("!")].reduce(record, before);
  expect(presentOf(redo(rewind(slapped, before)))).toBe("12a");
});

test("Redo gives back all that any number of Undos took", () => {
  const change = fc.tuple(
    fc.string({ minLength: 1, maxLength: 1 }),
    fc.constantFrom({}, { subject: "s" }, { job: "j" }, { job: "k" }),
  );
  const letters = (history) => Array.from(presentOf(history)).sort((a, b) => a.localeCompare(b));
  fc.assert(
    fc.property(fc.array(change), fc.nat(8), (changes, count) => {
      const history = after(...changes.map(([text, more]) => add(text, more)));
      const repeat = (act, start) => Array.from({ length: count }).reduce((now) => act(now), start);
      expect(letters(repeat(redo, repeat(undo, history)))).toEqual(letters(history));
    }),
  );
});
