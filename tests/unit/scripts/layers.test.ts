import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { LAYERS } from "../../../scripts/layers";
import { ROOT, scratchFolder } from "../../support/processes";

const FORBIDDEN = {
  "app/toy/a.ts": "node:fs",
  "app/toy/b.ts": "#app/paint",
  "app/toy/c.ts": "../keys/book",
  "app/i18n/languages/a.ts": "#app/settings",
  "renderer/a.ts": "electron",
  "renderer/toy/a.ts": "../tennis/match",
  "renderer/ui/a.ts": "../state/bridge",
  "main/a.ts": "preact",
  "main/systems/linux/a.ts": "../../lock/dialogs",
  "main/family/a.ts": "../session",
};
const ALLOWED = {
  "app/toy/d.ts": "#app/keys",
  "app/i18n/languages/b.ts": "../plural",
  "renderer/toy/b.ts": "../ui/dom",
  "main/b.ts": "./family/family",
};

test("the linter refuses an import that points up or sideways, even of a type", () => {
  const folder = scratchFolder();
  for (const [file, name] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), `import type { Used } from "${name}";\nexport type Own = Used[];\n`);
  }
  const args = [
    join(ROOT, "node_modules/tsx/dist/cli.mjs"),
    join(ROOT, "scripts/lint.ts"),
    "--format",
    "json",
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  const refused = JSON.parse(stdout).diagnostics.map(({ filename }) => filename.replaceAll("\\", "/"));
  expect(new Set(refused)).toEqual(new Set(Object.keys(FORBIDDEN)));
}, 30_000);

test.for(Object.keys(LAYERS))("every folder of %s has its row", (layer) => {
  const folders = readdirSync(join(ROOT, layer), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  expect(LAYERS[layer].rows.flat()).toEqual(expect.arrayContaining(folders.map(({ name }) => name)));
});
