import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build, type BuildOptions } from "esbuild";
import { readBuiltInTable } from "../main/key-tables/built-in";
import { bundleInParts } from "./bundle-in-parts";
import { gatherLicences } from "./licences";
import { PICTURE_SET, writePictures } from "./pictures";
import { ROOT } from "./root";
import { SOUND_BANK, writeSounds } from "./sounds";

const DIST = join(ROOT, "dist");

const common = {
  absWorkingDir: ROOT,
  bundle: true,
  charset: "utf8",
  metafile: true,
  minify: true,
  legalComments: "none",
  logLevel: "warning",
} satisfies BuildOptions;

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);

/** Each `worker.ts` under `main/systems` is built on its own, and named after its folder. */
const workers = readdirSync(join(ROOT, "main/systems"), { recursive: true, encoding: "utf8" })
  .filter((file) => basename(file) === "worker.ts")
  .map((file) => [`${basename(dirname(file))}-worker`, join("main/systems", file)] as const);

const forNode = {
  ...common,
  outdir: DIST,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // Names stay, so that a stack trace in the log can be read.
  minify: false,
  external: ["electron", "koffi", "uiohook-napi"],
  alias: { http: "./scripts/no-network.ts", https: "./scripts/no-network.ts" },
} satisfies BuildOptions;

const forPage = {
  ...common,
  outdir: join(DIST, "page"),
  target: "chrome140",
  loader: { ".woff2": "file", ".html": "copy" },
  assetNames: "[name]",
} satisfies BuildOptions;

// In Node, `import()` is built as `require`, which does without the slower ES module loader.
const bundles = await Promise.all([
  bundleInParts("main/index.ts", forNode, {
    format: "cjs",
    entryFileNames: "main.cjs",
    chunkFileNames: "main-[hash].cjs",
    dynamicImportInCjs: false,
  }),
  build({
    ...forNode,
    outExtension: { ".js": ".cjs" },
    supported: { "dynamic-import": false },
    entryPoints: {
      ...Object.fromEntries(workers),
      "hang-watchdog-worker": "main/lock/thread/hang-watchdog-worker.ts",
      preload: "preload/index.ts",
      launcher: "scripts/launcher/index.ts",
    },
  }),
  bundleInParts("renderer/index.ts", forPage, { minify: true, chunkFileNames: "[name].js" }),
  build({
    ...forPage,
    format: "esm",
    entryPoints: { index: "renderer/index.html", converter: "renderer/media/converter.ts" },
  }),
]);

writePictures(join(DIST, "page"));
await writeSounds(join(DIST, "page"));
cpSync(join(ROOT, "resources/key-tables"), join(DIST, "key-tables"), { recursive: true });
// Read here, so that a launch needs no table reader.
writeFileSync(join(DIST, "built-in-keys.json"), JSON.stringify(readBuiltInTable(join(DIST, "key-tables"))));
writeFileSync(
  join(DIST, "licences.txt"),
  gatherLicences([
    PICTURE_SET,
    SOUND_BANK,
    ...bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs)),
  ]),
);
