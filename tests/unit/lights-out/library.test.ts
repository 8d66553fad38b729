import { expect, test } from "vitest";
import * as library from "#app/lights-out";
import { librarySection, promisedNames, runExamples } from "../../support/doc-examples";

const section = librarySection("reference/make-it-dark.md");

test("the manual's example gives the results that it shows", () => {
  const results = runExamples(section, { "#app/lights-out": library });
  expect(results).toHaveLength(2);
  for (const { statement, actual, shown } of results) expect(actual, statement).toEqual(shown);
});

test("every name that the manual promises is exported", () => {
  const names = promisedNames(section);
  expect(names).toHaveLength(13);
  expect(Object.keys(library)).toEqual(expect.arrayContaining(names));
});
