import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { findRuntime } from "../../../scripts/launcher/runtime";
import { scratchFolder } from "../../support/processes";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A package whose Electron has not been downloaded yet, on a system that has no fallback. */
function packageWithInstaller(installer: string) {
  const root = scratchFolder();
  const electron = join(root, "node_modules/electron");
  mkdirSync(electron, { recursive: true });
  writeFileSync(join(electron, "package.json"), "{}");
  writeFileSync(join(electron, "get.mjs"), "export {};");
  writeFileSync(join(electron, "install.js"), installer);
  vi.stubEnv("ELECTRON_OVERRIDE_DIST_PATH", "");
  vi.spyOn(process, "arch", "get").mockReturnValue("arm64");
  return root;
}

test("a Node too old for Electron's installer is named as the cause, and the network is not blamed", () => {
  const root = packageWithInstaller('require("./get.mjs");');
  vi.stubEnv("NODE_OPTIONS", "--no-experimental-require-module");
  expect(() => findRuntime(root)).toThrow(/^Node [\d.]+ cannot run .*ERR_REQUIRE_ESM.* needs Node [^a-z]+$/);
});

test("a failed download is reported in the installer's words", () => {
  const root = packageWithInstaller('throw new Error("no space left on device");');
  expect(() => findRuntime(root)).toThrow("could not be downloaded (Error: no space left on device)");
});
