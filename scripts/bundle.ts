import { join } from "node:path";
import { build, type BuildOptions, type OutputOptions } from "rolldown";
import { dynamicImportVarsPlugin, importGlobPlugin } from "rolldown/experimental";
import { ROOT } from "./root";
import { styleSheet } from "./style-sheet";

/** Each `import()` becomes a file of its own, and all that a launch needs goes into one more. */
const IN_PARTS = {
  codeSplitting: { groups: [{ name: "launch", tags: ["$initial"] }] },
} satisfies OutputOptions;

/** libheif is under the LGPL, so it is shipped as it is, in a file of its own that anybody can replace. */
export const LIBHEIF = { module: "libheif-js/libheif-wasm/libheif-bundle.mjs", file: "libheif.js" };

/** Resolves to the source files that went into the output. */
async function bundle(options: BuildOptions, output: OutputOptions): Promise<string[]> {
  const built = await build({
    cwd: ROOT,
    preserveEntrySignatures: false,
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    // The bundler only warns of an import that it cannot find, which would then fail in the app.
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
    ...options,
    // Together, these find every file that fits an `import()` of a template.
    plugins: [dynamicImportVarsPlugin(), importGlobPlugin(), options.plugins],
    output: { comments: false, ...output },
  });
  return built.output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : file.originalFileNames));
}

/**
 * Builds `NAME.cjs`, unminified so that a stack trace in the log can be read. A bundle that is not in parts
 * loads its native modules at the start, even those behind an `import()`.
 */
export function bundleForNode(
  entry: string,
  folder: string,
  name: string,
  { inParts = false } = {},
): Promise<string[]> {
  const noNetwork = join(ROOT, "scripts/no-network.ts");
  return bundle(
    {
      input: entry,
      platform: "node",
      transform: { target: "node20" },
      external: ["electron", "koffi", "uiohook-napi"],
      resolve: { mainFields: ["module", "main"], alias: { http: noNetwork, https: noNetwork } },
    },
    {
      ...(inParts ? IN_PARTS : { codeSplitting: false }),
      dir: folder,
      format: "cjs",
      entryFileNames: `${name}.cjs`,
      chunkFileNames: `${name}-[hash].cjs`,
      // As `require`, which does without Node's slower loader of ES modules.
      dynamicImportInCjs: false,
    },
  );
}

/** Builds `NAME.js`. A page in parts also gets `launch.js`, and its styles as `NAME.css`. */
export function bundleForPage(
  entry: string,
  folder: string,
  name: string,
  { inParts = false } = {},
): Promise<string[]> {
  return bundle(
    {
      input: entry,
      external: [LIBHEIF.module],
      transform: { target: "chrome140" },
      plugins: inParts ? [styleSheet(`${name}.css`)] : [],
    },
    {
      ...(inParts ? IN_PARTS : { codeSplitting: false }),
      dir: folder,
      minify: true,
      paths: { [LIBHEIF.module]: `./${LIBHEIF.file}` },
      entryFileNames: `${name}.js`,
      chunkFileNames: "[name].js",
    },
  );
}
