/* Installs the system packages of the jobs named, for where the jobs themselves do not run as root. */
import { explainSetupErrors, SetupError } from "./launcher/setup-error";
import { ensurePackages } from "./launcher/system-packages";
import { NEEDS } from "./needs";

await explainSetupErrors(() => {
  for (const name of process.argv.slice(2)) {
    const needs = NEEDS[name];
    if (!needs) throw new SetupError(`"${name}" is not one of ${Object.keys(NEEDS).join(", ")}`);
    ensurePackages(needs.packages);
  }
});
