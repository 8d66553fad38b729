/*
 * `npx tsx scripts/keep-release.ts COMMIT` keeps what a release exported in tests/fixtures/releases, so that
 * the check of released exports needs no git history.
 */
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { RELEASES_FOLDER, wordsIn } from "./released-words";
import { ROOT } from "./root";

const [commit] = process.argv.slice(2);
if (!commit) throw new Error("Name the commit of the release");

const checkout = mkdtempSync(join(tmpdir(), "playpen-release-"));
const archive = execFileSync("git", ["archive", commit, "app", "package.json", "tsconfig.base.json"], {
  cwd: ROOT,
  maxBuffer: Infinity,
});
execFileSync("tar", ["-x", "-C", checkout], { input: archive });
symlinkSync(join(ROOT, "node_modules"), join(checkout, "node_modules"));

const emitted = join(checkout, "types");
const tsc = (...args: string[]): string =>
  execFileSync("npx", ["tsc", ...args], { cwd: checkout, encoding: "utf8" });
tsc(
  "-p",
  "app",
  "--noEmit",
  "false",
  "--declaration",
  "--emitDeclarationOnly",
  "--rootDir",
  "app",
  "--outDir",
  emitted,
);

const folder = join(RELEASES_FOLDER, commit);
const kept = new Set<string>();
const internal = new Set<string>();

/** The names that a comment with `@internal` stands over. `--stripInternal` would not do: public types refer to them. */
function internalNamesIn(text: string): string[] {
  const marked =
    /@internal(?:(?!\*\/)[^])*\*\/\s*export (?:type )?(?:\{([^}]*)\}|(?:declare )?(?:\w+ )?(\w+))/g;
  return [...text.matchAll(marked)].flatMap(([, list, name]) => (list ?? name ?? "").match(/\w+/g) ?? []);
}

/** Keeps a declaration file and those that it imports. Comments are left out. */
function keep(path: string): void {
  const file = [`${path}.d.ts`, join(path, "index.d.ts")].find((name) => emittedFiles.includes(name));
  if (!file || kept.has(file)) return;
  kept.add(file);
  const declared = readFileSync(join(emitted, file), "utf8");
  for (const name of internalNamesIn(declared)) internal.add(`${file.split(sep)[0]}.${name}`);
  const text = declared
    .replace(/^ *\/\*[^]*?\*\/\n/gm, "")
    // A private field would make each class a type that no later class can match.
    .replace(/^ *#private;\n/gm, "")
    .replace(/"#app\/(.+?)"/g, (_, feature: string) => `"${relative(dirname(file), ".") || "."}/${feature}"`);
  mkdirSync(dirname(join(folder, "types", file)), { recursive: true });
  writeFileSync(join(folder, "types", file), text);
  for (const [, imported = ""] of text.matchAll(/(?:from |import\()"(\..*?)"/g))
    keep(join(dirname(file), imported));
}

const emittedFiles = readdirSync(emitted, { recursive: true, encoding: "utf8" });
for (const feature of readdirSync(emitted)) keep(feature);
if (internal.size > 0) writeFileSync(join(folder, "internal.txt"), `${[...internal].sort().join("\n")}\n`);

const { STRINGS } = (await import(pathToFileURL(join(checkout, "app/i18n/index.ts")).href)) as {
  STRINGS: { en: object };
};
writeFileSync(join(folder, "words.txt"), `${wordsIn(STRINGS.en).join("\n")}\n`);
rmSync(checkout, { recursive: true });
