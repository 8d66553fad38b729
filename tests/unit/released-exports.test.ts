import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { missingWords, RELEASES_FOLDER } from "../../scripts/released-words";
import { ROOT, scratchFolder } from "../support/processes";

/** Types that only Playpen makes. A program passes them on but never builds one, so they may gain required fields. */
const HANDED_OUT = ["Bridge", "Requests", "Snapshot", "Settings", "Strings", "GameEngine"];

/** The first release's bridge between the app's own processes had changed in these ways by the second. */
const CHANGED_BY_LATER_RELEASE: Record<string, RegExp> = {
  abaacaa:
    /\.speechLanguage is gone|\.(load|save)Progress is gone|^RequestName |^(Bridge|Requests)\.openKeyTable/,
};
/** Words have a test of their own, below. */
const WORDS = /^(Strings|i18n\.(STRINGS|loadStrings\(\)))\./;

const pathTo = (...parts: string[]) => JSON.stringify(join(...parts));

/** Compiles a program with these `Breaks` in it, and gives what they name. */
function breaksIn(declarations: string[], checks: string[]) {
  const folder = scratchFolder();
  const program = [
    `import type { Breaks } from ${pathTo(ROOT, "tests/support/breaks")};`,
    ...declarations,
    ...checks.map((check) => `null! as \`<\${${check}}>\` satisfies never;`),
  ];
  writeFileSync(join(folder, "program.ts"), program.join("\n"));
  const compilerOptions = { noUnusedLocals: false, noErrorTruncation: true, skipLibCheck: false };
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ extends: join(ROOT, "tsconfig.base.json"), compilerOptions }),
  );
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout, stderr, status } = spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" });
  const errors = (stdout + stderr).split("\n").filter((line) => /^\S/.test(line));
  expect(status === 0).toBe(errors.length === 0);
  const named = errors.flatMap((error) => error.match(/(?<="<).+?(?=>")/g) ?? error);
  return [...new Set(named)].sort();
}

/** The types that a feature's index declares or passes on, with `any` for a parameter. */
function typesOf(folder: string) {
  const read = (name: string) => readFileSync(join(folder, name), "utf8");
  const index = read("index.d.ts").replace(/^export type \* from "(.*)";/gm, (_, from) =>
    read(`${from}.d.ts`),
  );
  const exported =
    index
      .match(/^export (type \w+|interface \w+|(type )?\{.*)/gm)
      ?.join(" ")
      .split(/\W+/) ?? [];
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".ts"),
  );
  return files
    .flatMap((file) => [...read(file).matchAll(/^export (?:type|interface|declare class) (\w+)(<?)/gm)])
    .filter(([, name]) => exported.includes(name))
    .map(([, name, isGeneric]) => (isGeneric ? `${name}<any>` : name));
}

test.for(readdirSync(RELEASES_FOLDER))("a program written against %s still compiles", (release) => {
  const types = join(RELEASES_FOLDER, release, "types");
  const listFile = join(RELEASES_FOLDER, release, "internal.txt");
  const internal = existsSync(listFile) ? readFileSync(listFile, "utf8").split("\n") : [];
  const declarations: string[] = [];
  const checks: string[] = [];
  const handedOut: string[] = [];
  for (const feature of readdirSync(types)) {
    const [old, now] = ["old", "now"].map((age) => `${age}_${feature.replaceAll("-", "_")}`);
    declarations.push(
      `import type * as ${old} from ${pathTo(types, feature)};`,
      `import type * as ${now} from ${pathTo(ROOT, "app", feature)};`,
    );
    const unpromised = internal.flatMap((line) => (line.startsWith(`${feature}.`) ? line.split(".")[1] : []));
    const promised = `Omit<typeof ${old}, "${unpromised.join('" | "')}">`;
    checks.push(`Breaks<${promised}, typeof ${now}, "${feature}", "gets", HandedOut>`);
    for (const name of typesOf(join(types, feature))) {
      if (unpromised.includes(name.replace("<any>", ""))) continue;
      if (HANDED_OUT.includes(name)) handedOut.push(`${old}.${name}`);
      for (const flow of ["gets", "gives"])
        checks.push(`Breaks<${old}.${name}, ${now}.${name}, "${name}", "${flow}", HandedOut>`);
    }
  }
  const breaks = breaksIn([...declarations, `type HandedOut = [${handedOut.join()}];`], checks);
  const isAllowed = (found: string) => WORDS.test(found) || CHANGED_BY_LATER_RELEASE[release]?.test(found);
  expect(breaks.filter((found) => !isAllowed(found))).toEqual([]);
});

test("the check passes what may grow, and names each changed signature", () => {
  const old = `{
    choices: readonly ["a", "b"]; handedOut: () => { a: 1 }; option: (o: { a: 1 }) => void; passed: (s: State) => void;
    gone: 1; argument: (a: number) => void; longer: (a: 1) => void; shorter: (a: 1, b: 1) => void; result: () => number;
    optional: () => number; built: (o: { a: 1 }) => void; narrower: (a: "a" | "b") => void; later: () => Promise<{ a: 1 }[]>;
    made: new (a: 1) => { method(a: 1): void }; awaited: () => number; list: () => number[] }`;
  const now = `{
    choices: readonly ["a", "b", "c"]; handedOut: () => { a: 1; b: 1 }; option: (o: { a: 1; b?: 1 }, more?: 1) => void;
    passed: (s: State & { b: 1 }) => void;
    argument: (a: string) => void; longer: (a: 1, b: 1) => void; shorter: (a: 1) => void; result: () => string;
    optional: () => number | undefined; built: (o: { a: 1; b: 1 }) => void; narrower: (a: "a") => void;
    later: () => Promise<{ b: 1 }[]>; made: new (a: 1) => { method(a: 2): void }; awaited: () => Promise<number>;
    list: () => Set<number> }`;
  expect(
    breaksIn(["interface State { state: 1 }"], [`Breaks<${old}, ${now}, "x", "gets", [State]>`]),
  ).toEqual([
    "x.argument(0) has another type",
    "x.awaited() has another type",
    "x.awaited() may now be object",
    "x.built(0).b is now required",
    "x.gone is gone",
    "x.later()[].a is gone",
    "x.list() has another type",
    "x.longer needs more arguments",
    "x.made().method(0) has another type",
    "x.narrower(0) has another type",
    "x.optional() may now be undefined",
    "x.result() has another type",
    "x.result() may now be string",
    "x.shorter lost argument 1",
  ]);
});

test.for(readdirSync(RELEASES_FOLDER))("STRINGS has every word of %s", (release) => {
  expect(missingWords(release)).toEqual([]);
});
