import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, scratchFolder } from "../../support/processes";

const FORBIDDEN = {
  "app/toy/a.ts": "zod/mini",
  "app/i18n/en/a.ts": "zod/mini",
  "renderer/a.ts": "zod/mini",
  "renderer/activities/toy/a.ts": "zod/mini",
  "renderer/activities/toy/b.ts": "../tennis/match",
  "main/a.ts": "preact",
};

test("the linter refuses an import across the layers", () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, ".oxlintrc.json"), join(folder, ".oxlintrc.json"));
  for (const [file, name] of Object.entries({ ...FORBIDDEN, "main/b.ts": "zod/mini" })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `export * as used from "${name}";\n`);
  }
  const linter = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [linter, "--format", "json"], {
    cwd: folder,
    encoding: "utf8",
  });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll("\\", "/"));
  expect(new Set(refused)).toEqual(new Set(Object.keys(FORBIDDEN)));
});
