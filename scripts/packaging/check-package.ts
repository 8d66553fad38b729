import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Arch, type AfterPackContext } from "electron-builder";

export const FALLBACK_WARNING =
  "Built on conda-forge's older Electron, because the official one was out of reach. For testing only: do not distribute.";

/** `target` is as Node names it: `win32-x64`. Throws unless the package has that target's koffi, and nobody else's binaries. */
export function checkNativeBinaries(resourcesFolder: string, target: string): void {
  const unpacked = join(resourcesFolder, "app.asar.unpacked");
  const files = existsSync(unpacked) ? readdirSync(unpacked, { recursive: true, encoding: "utf8" }) : [];
  const binaries = files.filter((file) => file.endsWith(".node"));
  if (!binaries.some((file) => file.includes(`koffi-${target}`))) {
    throw new Error(
      `koffi's binary for ${target} is missing, so this package could not lock the keyboard. Install @koromix/koffi-${target}.`,
    );
  }
  const strangers = binaries.filter((file) => !file.includes(target));
  if (strangers.length > 0)
    throw new Error(`The package for ${target} has binaries of other targets: ${strangers.join(", ")}`);
}

export function afterPack({ appOutDir, packager, electronPlatformName, arch }: AfterPackContext): void {
  const resources = packager.getResourcesDir(appOutDir);
  checkNativeBinaries(resources, `${electronPlatformName}-${Arch[arch]}`);
  // A runtime that is taken from a folder brings Electron's demonstration app along.
  rmSync(join(resources, "default_app.asar"), { force: true });
  if (process.env.PLAYPEN_NAME_SUFFIX)
    writeFileSync(join(appOutDir, "DO-NOT-DISTRIBUTE.txt"), `${FALLBACK_WARNING}\n`);
  // On macOS these would be left outside the app bundle.
  if (electronPlatformName !== "darwin") return;
  const runtime = join(packager.projectDir, "node_modules/electron/dist");
  copyFileSync(join(runtime, "LICENSE"), join(resources, "LICENSE.electron.txt"));
  copyFileSync(join(runtime, "LICENSES.chromium.html"), join(resources, "LICENSES.chromium.html"));
}
