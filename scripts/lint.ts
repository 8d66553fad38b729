/* Runs the linter in the working folder, with the import rules added to its configuration. */
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importRules } from "./layers";
import { ROOT } from "./root";

const GENERATED = ".oxlintrc.generated.json";

const config = JSON.parse(readFileSync(join(ROOT, ".oxlintrc.json"), "utf8")) as { overrides: object[] };
writeFileSync(GENERATED, JSON.stringify({ ...config, overrides: [...importRules(), ...config.overrides] }));
const linter = join(ROOT, "node_modules/oxlint/bin/oxlint");
const args = [linter, "--config", GENERATED, "--deny-warnings", ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { stdio: "inherit" }).status ?? 1;
