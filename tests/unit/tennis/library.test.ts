import { expect, test } from "vitest";
import * as library from "#app/tennis";
import { librarySection, promisedNames, runExamples } from "../../support/doc-examples";

const section = librarySection("reference/tennis.md");

test("the manual's example gives the results that it shows", () => {
  const results = runExamples(section, { "#app/tennis": library });
  expect(results).toHaveLength(2);
  for (const { statement, actual, shown } of results) expect(actual, statement).toEqual(shown);
});

test("every name that the manual promises is exported", () => {
  const names = promisedNames(section);
  expect(names).toHaveLength(10);
  expect(Object.keys(library)).toEqual(expect.arrayContaining(names));
});
