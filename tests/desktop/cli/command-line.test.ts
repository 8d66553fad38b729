import { spawnSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { version } from "../../../package.json";
import { electronPath, SANDBOX_ARGS } from "../../support/app";
import { ROOT, scratchFolder } from "../../support/processes";
import { AS_BROUGHT } from "../../support/tables";

const LAUNCHER = [process.execPath, join(ROOT, "dist/launcher.cjs")];

/** With no display at all, so anything that tried to open a window would fail. */
function run([program, ...args]: string[], env = {}) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "good.csv"), "Key;Symbol;Colour\nQ;Й;DarkCyan\n");
  writeFileSync(join(cwd, "bad.csv"), "Q;Й;DarkCyan\nQQ;Ц;Red\n");
  return spawnSync(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, ...env },
    encoding: "utf8",
    timeout: 60_000,
    killSignal: "SIGKILL",
  });
}

describe.each([
  ["the launcher", () => LAUNCHER],
  ["electron .", () => [electronPath(), ROOT, ...SANDBOX_ARGS]],
])("through %s", (_, command) => {
  test.for([
    [["--activty", "toy"], "--activty"],
    [["--locale", "xx"], '"xx"'],
    [["--puzzle", "1000/0000/0000/0000"], "unsolvable"],
    [
      ["--key-table", "missing.tsv"],
      "missing.tsv: the file cannot be read (the file or its folder is not there)",
    ],
    [["--check-key-table", "bad.csv"], 'bad.csv: line 2: unknown key "QQ": QQ;Ц;Red'],
  ] as const)("%j exits with 2 and names the cause", ([args, cause]) => {
    expect(run([...command(), ...args])).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(cause),
    });
  });

  test.for([
    [["--version"], `${version}\n`],
    [["--help"], expect.stringContaining("--check-key-table FILE")],
    [["--check-key-table", "good.csv"], "KeyQ\tЙ\t#008b8b\n"],
    [
      ["--check-key-table", join(AS_BROUGHT, "takeout.zip")],
      expect.stringMatching(/^KeyG\t.*-edited.jpg\t\tGrandma\n\(none\)\t.*IMG_0101.jpg\n$/),
    ],
  ] as const)("%j answers without a window", ([args, stdout]) => {
    expect(run([...command(), ...args])).toMatchObject({ status: 0, stdout });
  });
});

test.for([
  [{}, "There is no display"],
  [{ DISPLAY: ":9876" }, "no X server is running there"],
  [{ WAYLAND_DISPLAY: "none", ELECTRON_OVERRIDE_DIST_PATH: "/nowhere" }, "/nowhere, which holds no Electron"],
] as const)("with %j the launcher says what to do", ([env, advice]) => {
  expect(run(LAUNCHER, env)).toMatchObject({ status: 1, stderr: expect.stringContaining(advice) });
});

test("the launcher answers without the native modules, which a damaged install may lack", () => {
  const copy = scratchFolder();
  cpSync(join(ROOT, "dist"), copy, { recursive: true, filter: (path) => !path.endsWith("page") });
  const { status, stdout } = run([
    process.execPath,
    join(copy, "launcher.cjs"),
    "--check-key-table",
    "good.csv",
  ]);
  expect([status, stdout]).toEqual([0, "KeyQ\tЙ\t#008b8b\n"]);
});
