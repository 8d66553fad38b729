/* Builds this system's installers into release/, as electron-builder.yml describes them. */
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, type CliOptions, type Configuration } from "electron-builder";
import { description } from "../package.json";
import { bundleForNode } from "./bundle";
import { findRuntime, versionOf, type Runtime } from "./launcher/runtime";
import { FALLBACK_VERSION } from "./launcher/fallback-runtime";
import { explainSetupErrors, SetupError } from "./launcher/setup-error";
import { ensurePackages } from "./launcher/system-packages";
import { NEEDS } from "./needs";
import { FALLBACK_WARNING } from "./packaging/check-package";
import { addStartScript } from "./packaging/start-script";
import { ROOT } from "./root";

/** npm installs koffi only for this processor, and a Mac builds for both kinds. */
function installKoffiForBothMacs(): void {
  const { version } = JSON.parse(readFileSync(join(ROOT, "node_modules/koffi/package.json"), "utf8")) as {
    version: string;
  };
  const packages = ["arm64", "x64"].map((arch) => `@koromix/koffi-darwin-${arch}@${version}`);
  execFileSync("npm", ["install", "--no-save", "--force", "--ignore-scripts", ...packages], {
    cwd: ROOT,
    stdio: "inherit",
  });
}

/** With these, a deb and a tar.gz need no download, so CI tests the same path that a release takes. */
async function useLocalLinuxTools(): Promise<void> {
  ensurePackages(NEEDS.package?.packages ?? []);
  const tools = join(ROOT, "node_modules/.cache/playpen");
  await bundleForNode("scripts/packaging/fpm-to-dpkg.ts", tools, "fpm");
  process.env.CUSTOM_FPM_PATH = join(tools, "fpm.cjs");
  chmodSync(process.env.CUSTOM_FPM_PATH, 0o755);
  // At its default of 9, gzip takes minutes to save a few per cent.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= "3";
  process.env.ELECTRON_BUILDER_7ZIP_PATH ??= execFileSync("sh", ["-c", "command -v 7zz || command -v 7z"], {
    encoding: "utf8",
  }).trim();
}

/** Azure Trusted Signing, where the environment names an account. electron-builder reads the credentials itself. */
function azureSigning(): Configuration {
  const {
    AZURE_SIGN_ENDPOINT: endpoint,
    AZURE_SIGN_ACCOUNT: codeSigningAccountName,
    AZURE_SIGN_PROFILE: certificateProfileName,
    AZURE_SIGN_PUBLISHER: publisherName,
  } = process.env;
  if (!endpoint) return {};
  if (!codeSigningAccountName || !certificateProfileName || !publisherName)
    throw new SetupError(
      "AZURE_SIGN_ENDPOINT needs AZURE_SIGN_ACCOUNT, AZURE_SIGN_PROFILE and AZURE_SIGN_PUBLISHER too",
    );
  return {
    win: { azureSignOptions: { endpoint, codeSigningAccountName, certificateProfileName, publisherName } },
  };
}

function optionsFor(runtime: Runtime, isFallback: boolean): CliOptions {
  const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
  const isOfficial = runtime.source === "official";
  return {
    projectDir: ROOT,
    publish: "never",
    config: {
      ...azureSigning(),
      ...(!isOfficial && { electronDist: runtime.folder, electronVersion: versionOf(runtime) }),
      // electron-builder insists on a home page; the deb leaves out one that is not on the web.
      extraMetadata: {
        homepage: GITHUB_REPOSITORY ? `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}` : "about:blank",
      },
      ...(isFallback && { deb: { description: `${description}. ${FALLBACK_WARNING}` } }),
    },
  };
}

/** The deb's installer sets up the sandbox. These have no installer, so they get a script that checks it. */
function buildLinuxPortables(runtime: Runtime, isFallback: boolean): Promise<string[]> {
  const folder = join(
    ROOT,
    "release",
    process.arch === "x64" ? "linux-unpacked" : `linux-${process.arch}-unpacked`,
  );
  addStartScript(folder);
  // An AppImage needs tools that come from where the official Electron does.
  const linux = runtime.source === "official" ? ["tar.gz", "AppImage"] : ["tar.gz"];
  return build({ ...optionsFor(runtime, isFallback), prepackaged: folder, linux });
}

await explainSetupErrors(async () => {
  await import("./build");
  const runtime = findRuntime(ROOT);
  // The fallback is recognised by its version, since ELECTRON_OVERRIDE_DIST_PATH may point at it too.
  const isFallback = process.platform === "linux" && versionOf(runtime) === FALLBACK_VERSION;
  process.env.PLAYPEN_NAME_SUFFIX = isFallback ? "-fallback-electron" : "";
  if (process.platform === "linux") await useLocalLinuxTools();
  if (process.platform === "darwin") installKoffiForBothMacs();

  rmSync(join(ROOT, "release"), { recursive: true, force: true });
  const files = await build(optionsFor(runtime, isFallback));
  if (process.platform === "linux") files.push(...(await buildLinuxPortables(runtime, isFallback)));
  console.log([...files, ...(isFallback ? [FALLBACK_WARNING] : [])].join("\n"));
});
