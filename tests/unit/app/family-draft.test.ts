import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf, editDraft, mergeDrafts, rowsOf, type Draft, type DraftEdit } from "#app/family";
import { MAX_PEOPLE_ON_KEY, peopleOf, withPeople } from "#app/toy";
import { draftSchema } from "../../../main/family/draft-schema";
import { keyRowsSchema } from "../../../main/store/settings-schema";
import { USUAL } from "../../support/tables";

const after = (edits: DraftEdit[], draft: Draft = draftOf([])) =>
  edits.reduce((now, edit) => editDraft(now, edit, USUAL), draft);
const name = (id: string, word: string): DraftEdit => ({ type: "name", id, word });
const named = (...words: string[]) =>
  after(words.flatMap((word) => [{ type: "add", id: word }, name(word, word)]));
const placesIn = (draft: Draft) => peopleOf(rowsOf(draft)).map(({ code, word }) => `${code} ${word}`);

test("an edit to somebody who has gone does nothing", () => {
  const draft = named("Mummy");
  expect(after([name("gone", "Ann"), { type: "sound", id: "gone", sound: "a.wav" }], draft)).toEqual(draft);
});

test("somebody whose letter no key has, or whose key is full, waits without one", () => {
  const crowd = Array.from({ length: MAX_PEOPLE_ON_KEY + 1 }, (_, index) => `Cousin ${index}`);
  const keyless = named("Бабушка", ...crowd).people.filter(({ code }) => !code);
  expect(keyless.map(({ word }) => word)).toEqual(["Бабушка", crowd.at(-1)]);
});

test("each name lands on its first letter, and Grandma and Grandpa share G", () => {
  const draft = named("Grandma", "Mummy", "Grandpa");
  expect(placesIn(draft)).toEqual(["KeyG Grandma", "KeyG Grandpa", "KeyM Mummy"]);
  expect(rowsOf(draft)[0]).toEqual({ ...USUAL.get("KeyG"), word: "Grandma", others: [{ word: "Grandpa" }] });
});

test("a name that is typed again takes its photo along, and leaves no key behind", () => {
  const draft = after(
    ["Gra", "", "N", "Nana"].map((word) => name("Grandma", word)),
    named("Grandma"),
  );
  expect(rowsOf(draft)).toEqual([{ ...USUAL.get("KeyN"), word: "Nana" }]);
});

test.for(["", "Бабушка"])(
  "somebody who is renamed to %j, which gives no key, keeps the one they had",
  (word) => {
    expect(after([name("Grandma", word)], named("Grandma")).people).toMatchObject([{ code: "KeyG" }]);
  },
);

test("somebody who was moved stays put when renamed, and a key keeps the colour that it was given", () => {
  const red = { ...USUAL.get("KeyM")!, colour: "#ff0001" };
  const draft = after(
    [{ type: "key", row: red }, { type: "move", id: "Mummy", code: "Space" }, name("Mummy", "Ann")],
    named("Mummy"),
  );
  expect(rowsOf(draft)).toEqual([red, { ...USUAL.get("Space"), word: "Ann" }]);
});

test("resetting a key restores its colour, and keeps who is on it", () => {
  const draft = after(
    [
      { type: "key", row: { ...USUAL.get("KeyM")!, colour: "#ff0001" } },
      { type: "resetKey", code: "KeyM" },
    ],
    named("Mummy"),
  );
  expect(rowsOf(draft)).toEqual([{ ...USUAL.get("KeyM"), word: "Mummy" }]);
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
  const theirs = draftOf([
    withPeople({ code: "KeyG", symbol: "g", colour: "#000000" }, [{ word: "Grandma" }, { word: "Grandpa" }]),
  ]);
  const merged = mergeDrafts(named("Grandma", "Mummy"), theirs, () => "new");
  expect(placesIn(merged)).toEqual(["KeyG Grandma", "KeyG Grandpa", "KeyM Mummy"]);
  expect(merged.keys[0]).toEqual(USUAL.get("KeyG"));
});

test("after any edits, the draft can be stored, and its table holds everybody who has a key", () => {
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
      const draft = after(edits as DraftEdit[]);
      expect(draftSchema.parse(draft)).toEqual(draft);
      const rows = keyRowsSchema.parse(rowsOf(draft));
      expect(peopleOf(rows)).toHaveLength(
        draft.people.filter((each) => each.code && (each.word ?? each.picture)).length,
      );
      expect(rowsOf(draftOf(rows))).toEqual(rows);
    }),
  );
});
