import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdit, mergeFamilies, type FamilyEdit } from "#app/family";
import { familyOfTable, rowsOf, type FamilyKeys } from "#app/settings";
import { MAX_PEOPLE_ON_KEY, peopleOf, withPeople } from "#app/keys";
import { keyRowsSchema, settingsPatchSchema } from "../../../main/storage/settings-schema";
import { USUAL } from "../../support/tables";

const familyOf = (rows) => familyOfTable(rows, [], () => crypto.randomUUID());
const after = (edits: FamilyEdit[], family: FamilyKeys = familyOf([])) =>
  edits.reduce((now, edit) => applyEdit(now, edit, USUAL), family);
const name = (id: string, word: string): FamilyEdit => ({ type: "name", id, word });
const named = (...words: string[]) =>
  after(words.flatMap((word) => [{ type: "add", id: word }, name(word, word)]));
const placesIn = (family: FamilyKeys) => peopleOf(rowsOf(family)).map(({ code, word }) => `${code} ${word}`);

test("an edit to somebody who has gone does nothing", () => {
  const family = named("Mummy");
  expect(after([name("gone", "Ann"), { type: "sound", id: "gone", sound: "a.wav" }], family)).toEqual(family);
});

test("somebody whose letter no key has, or whose key is full, waits without one", () => {
  const crowd = Array.from({ length: MAX_PEOPLE_ON_KEY + 1 }, (_, index) => `Cousin ${index}`);
  const keyless = named("奶奶", ...crowd).people.filter(({ code }) => !code);
  expect(keyless.map(({ word }) => word)).toEqual(["奶奶", crowd.at(-1)]);
});

test("each name lands on its first letter, and Grandma and Grandpa share G", () => {
  const family = named("Grandma", "Mummy", "Grandpa");
  expect(placesIn(family)).toEqual(["KeyG Grandma", "KeyG Grandpa", "KeyM Mummy"]);
  expect(rowsOf(family)[0]).toEqual({ ...USUAL.get("KeyG"), word: "Grandma", others: [{ word: "Grandpa" }] });
});

test("a name that is typed again takes its photo along, and leaves no key behind", () => {
  const family = after(
    ["Gra", "", "N", "Nana"].map((word) => name("Grandma", word)),
    named("Grandma"),
  );
  expect(rowsOf(family)).toEqual([{ ...USUAL.get("KeyN"), word: "Nana" }]);
});

test.for(["", "奶奶"])(
  "somebody who is renamed to %j, which gives no key, keeps the one they had",
  (word) => {
    expect(after([name("Grandma", word)], named("Grandma")).people).toMatchObject([{ code: "KeyG" }]);
  },
);

test("somebody who was moved stays put when renamed, and a key keeps the colour that it was given", () => {
  const red = { ...USUAL.get("KeyM")!, colour: "#ff0001" };
  const family = after(
    [{ type: "key", row: red }, { type: "move", id: "Mummy", code: "Space" }, name("Mummy", "Ann")],
    named("Mummy"),
  );
  expect(rowsOf(family)).toEqual([red, { ...USUAL.get("Space"), word: "Ann" }]);
});

test("resetting a key restores its colour, and keeps who is on it", () => {
  const family = after(
    [
      { type: "key", row: { ...USUAL.get("KeyM")!, colour: "#ff0001" } },
      { type: "resetKey", code: "KeyM" },
    ],
    named("Mummy"),
  );
  expect(rowsOf(family)).toEqual([{ ...USUAL.get("KeyM"), word: "Mummy" }]);
});

test("a framing goes with its photo", () => {
  const [id, framing] = ["Mummy", { x: 0.2, y: 0.3, zoom: 2 }];
  const framed = after(
    [
      { type: "picture", id, picture: "a.webp" },
      { type: "frame", id, framing },
    ],
    named(id),
  );
  const framingWith = (picture: string) =>
    after([{ type: "picture", id, picture }], framed).people[0].framing;
  expect(["a.webp", "b.webp"].map(framingWith)).toEqual([framing, undefined]);
});

test("a file's people join the family's, and nobody is there twice", () => {
  const theirs = familyOf([
    withPeople({ code: "KeyG", symbol: "g", colour: "#000000" }, [{ word: "Grandma" }, { word: "Grandpa" }]),
  ]);
  const merged = mergeFamilies(named("Grandma", "Mummy"), theirs);
  expect(placesIn(merged)).toEqual(["KeyG Grandma", "KeyG Grandpa", "KeyM Mummy"]);
  expect(merged.ownKeys[0]).toEqual(USUAL.get("KeyG"));
});

test("after any edits, the family can be stored, and its table holds everybody who has a key", () => {
  const [id, code] = [fc.constantFrom("a", "b", "c"), fc.constantFrom("KeyG", "KeyM", "Space")];
  const edit = fc.oneof(
    fc.record({ type: fc.constantFrom("add", "move"), id, code }),
    fc.record({
      type: fc.constant("name"),
      id,
      word: fc.oneof(fc.constantFrom("Gran", "Mum", "\n"), fc.string({ unit: "binary" })),
    }),
    fc.record({ type: fc.constant("picture"), id, picture: fc.constant("a.webp") }),
    fc.record({ type: fc.constant("remove"), id }),
    fc.record({ type: fc.constant("resetKey"), code }),
  );
  fc.assert(
    fc.property(fc.array(edit, { size: "medium" }), (edits) => {
      const family = after(edits as FamilyEdit[]);
      expect(settingsPatchSchema.parse(family)).toEqual(family);
      const rows = keyRowsSchema.parse(rowsOf(family));
      expect(peopleOf(rows)).toHaveLength(
        family.people.filter((each) => each.code && (each.word ?? each.picture)).length,
      );
      expect(rowsOf(familyOf(rows))).toEqual(rows);
    }),
  );
});
