/* `npx tsx scripts/missing-words.ts` lists the released words that `STRINGS` has lost. */
import { readdirSync } from "node:fs";
import { missingWords, RELEASES_FOLDER } from "./released-words";

const missing = readdirSync(RELEASES_FOLDER).flatMap((release) =>
  missingWords(release).map((word) => `${release}: ${word}\n`),
);
process.stdout.write(missing.join(""));
process.exitCode = missing.length > 0 ? 1 : 0;
