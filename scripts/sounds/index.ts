import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync as writeAtomically } from "atomically";
import { unzipSync, zipSync } from "fflate";
import { ROOT } from "../root";

export { SOUND_BANK } from "./bank-file";

const CACHE = join(ROOT, "node_modules/.cache/playpen-sounds");

/** The code that the sounds depend on. The lockfile stands for the bank, its player and the encoder. */
const SOURCE_FOLDERS = ["scripts/sounds", "app/sound", "app/base"];

function hashOfInputs(): string {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => file.endsWith(".ts"))
      .sort()
      .map((file) => join(folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of [...sources, "package-lock.json"]) hash.update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** Writes every note and voice into `folder`. They are rendered only when their inputs have changed. */
export async function writeSounds(folder: string): Promise<void> {
  const cached = join(CACHE, `${hashOfInputs()}.zip`);
  if (!existsSync(cached)) {
    const { renderFiles } = await import("./files");
    // Written atomically, so that an interrupted build leaves no half of a cache.
    writeAtomically(cached, zipSync(await renderFiles(), { level: 0 }));
  }
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(cached))))
    writeFileSync(join(folder, name), bytes);
}
