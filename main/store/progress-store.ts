import { join } from "node:path";
import * as z from "zod/mini";
import type { Notice } from "#app/bridge";
import {
  DIFFICULTIES,
  GameEngine,
  gameInHand,
  LEVELS,
  MAX_HISTORY,
  MAX_PLAYED_SIDE,
  MIN_FREE_PLAY_SIDE,
  NO_PROGRESS,
  RULES,
  type Progress,
} from "#app/lights-out";
import { VersionedFile, type Fields } from "./versioned-file";

const PROGRESS_VERSION = 1;

const count = z.int().check(z.gte(0));
const side = z.int().check(z.gte(MIN_FREE_PLAY_SIDE), z.lte(MAX_PLAYED_SIDE));

export const progressSchema: z.ZodMiniType<Progress> = z.object({
  place: z.union([z.literal("free"), z.int().check(z.gte(1), z.lte(LEVELS.length))]),
  stars: z.record(z.string(), z.literal([1, 2, 3])),
  games: z.record(
    z.string(),
    z.object({
      boards: z.array(z.string()),
      history: z.array(z.tuple([count, z.string(), count])).check(z.maxLength(MAX_HISTORY)),
      at: count,
    }),
  ),
  freePlay: z.object({ rows: side, columns: side, rule: z.enum(RULES), difficulty: z.enum(DIFFICULTIES) }),
});

/** A file can have the right shape and still hold a game that cannot be played, so each is tried. */
function playable(fields: Fields): Progress {
  const progress = progressSchema.parse(fields);
  for (const saved of Object.values(progress.games)) GameEngine.restore(saved);
  gameInHand(progress);
  return progress;
}

export class ProgressStore {
  readonly #file: VersionedFile;
  #progress: Progress | undefined;

  constructor(folder: string, onNotices: () => void) {
    this.#file = new VersionedFile(join(folder, "progress.json"), PROGRESS_VERSION, onNotices);
  }

  get notices(): Notice[] {
    return this.#file.notices;
  }

  /** Read on first use, so that a baby's toy does not wait for it. */
  load(): Progress {
    if (this.#progress) return this.#progress;
    this.#progress = this.#file.load(playable) ?? NO_PROGRESS;
    return this.#progress;
  }

  save(progress: Progress): void {
    // Only reading the file tells whether it may be overwritten.
    this.load();
    this.#progress = progress;
    this.#file.save({ ...progress });
  }

  flush(): Promise<void> {
    return this.#file.flush();
  }
}
