import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readBuiltInTable } from "../main/family/import/built-in";
import { bundleForNode, bundleForPage, LIBHEIF } from "./bundle";
import { gatherLicences } from "./licences";
import { PICTURE_SET, writePictures } from "./pictures";
import { ROOT } from "./root";
import { SOUND_BANK, writeSounds } from "./sounds";

const DIST = join(ROOT, "dist");
const PAGE = join(DIST, "page");

rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);

/** Each `worker.ts` under `main/systems` is built on its own, and named after its folder. */
const workers = readdirSync(join(ROOT, "main/systems"), { recursive: true, encoding: "utf8" })
  .filter((file) => basename(file) === "worker.ts")
  .map((file) => [`${basename(dirname(file))}-worker`, join("main/systems", file)] as const);

const sources = await Promise.all([
  bundleForNode("main/index.ts", DIST, "main", { inParts: true }),
  bundleForNode("main/systems/thread/hang-watchdog-worker.ts", DIST, "hang-watchdog-worker"),
  ...workers.map(([name, entry]) => bundleForNode(entry, DIST, name)),
  bundleForNode("preload/index.ts", DIST, "preload"),
  bundleForNode("scripts/launcher/index.ts", DIST, "launcher", { inParts: true }),
  bundleForPage("renderer/index.ts", PAGE, "index", { inParts: true }),
  bundleForPage("renderer/family/converter/converter.ts", PAGE, "converter"),
]);

cpSync(join(ROOT, "renderer/index.html"), join(PAGE, "index.html"));
cpSync(join(ROOT, "node_modules", LIBHEIF.module), join(PAGE, LIBHEIF.file));
writePictures(PAGE);
await writeSounds(PAGE);
cpSync(join(ROOT, "resources/key-tables"), join(DIST, "key-tables"), { recursive: true });
// Read here, so that a launch needs no table reader.
writeFileSync(join(DIST, "built-in-keys.json"), JSON.stringify(readBuiltInTable(join(DIST, "key-tables"))));
writeFileSync(join(DIST, "licences.txt"), gatherLicences([PICTURE_SET, SOUND_BANK, ...sources.flat()]));
