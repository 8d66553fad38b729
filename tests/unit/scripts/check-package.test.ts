import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { LANGUAGES } from "#app/base";
import { checkNativeBinaries } from "../../../scripts/packaging/check-package";
import { ROOT, scratchFolder } from "../../support/processes";

const KOFFI = "@koromix/koffi-darwin-x64/darwin_x64/koffi.node";

function check(...files: string[]) {
  const resources = scratchFolder();
  for (const file of files.map((name) => join(resources, "app.asar.unpacked/node_modules", name))) {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, "");
  }
  return () => checkNativeBinaries(resources, "darwin-x64");
}

test("a package without its own target's koffi is refused", () => {
  expect(check()).toThrow("koffi's binary for darwin-x64 is missing");
  expect(check(KOFFI.replaceAll("x64", "arm64"))).toThrow("koffi's binary for darwin-x64 is missing");
});

test("a package with another target's binary is refused", () => {
  expect(check(KOFFI, "uiohook-napi/prebuilds/win32-x64/uiohook-napi.node")).toThrow("other targets");
  expect(check(KOFFI, "uiohook-napi/prebuilds/darwin-x64/uiohook-napi.node")).not.toThrow();
});

test("the Mac's bundle keeps a localisation for every language that Playpen speaks", () => {
  const config = readFileSync(join(ROOT, "electron-builder.yml"), "utf8");
  const kept = /^mac:[^]*?electronLanguages: \[(.*)\]/m.exec(config)![1].split(", ");
  expect(kept).toEqual(expect.arrayContaining([...LANGUAGES]));
});
