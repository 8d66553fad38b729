import { join } from "node:path";
import * as z from "zod/mini";
import type { Notice } from "#app/bridge";
import { QUESTION_KINDS } from "#app/gate";
import { LANGUAGES } from "#app/i18n";
import { KEY_CODES } from "#app/keyboard";
import { SCALES } from "#app/music";
import {
  CALM_CHOICES,
  DEFAULT_SETTINGS,
  MAX_TIMER_MINUTES,
  MIN_TIMER_MINUTES,
  SCREENS,
  type Settings,
} from "#app/settings";
import { LETTER_CASES, symbolProblem } from "#app/toy";
import { VersionedFile, type Fields } from "./versioned-file";

const SETTINGS_VERSION = 1;

export const keyRowsSchema = z.readonly(
  z
    .array(
      z.object({
        code: z.enum(KEY_CODES),
        symbol: z.string().check(z.refine((symbol) => !symbolProblem(symbol))),
        colour: z.string().check(z.regex(/^#[\da-f]{6}$/)),
      }),
    )
    .check(z.maxLength(KEY_CODES.length)),
);

const FIELDS = {
  language: z.enum(["auto", ...LANGUAGES]),
  keyTable: z.enum(["auto", ...LANGUAGES]),
  ownKeys: keyRowsSchema,
  useOwnKeys: z.boolean(),
  letterCase: z.enum(LETTER_CASES),
  volume: z.number().check(z.gte(0), z.lte(100)),
  muted: z.boolean(),
  scale: z.enum(SCALES),
  speak: z.boolean(),
  calm: z.enum(CALM_CHOICES),
  startWith: z.enum(SCREENS),
  canSwitch: z.boolean(),
  timerMinutes: z.union([z.literal(0), z.int().check(z.gte(MIN_TIMER_MINUTES), z.lte(MAX_TIMER_MINUTES))]),
  gateQuestion: z.enum(QUESTION_KINDS),
  welcomed: z.boolean(),
} satisfies { [Name in keyof Settings]: z.ZodMiniType<Settings[Name]> };

export const settingsPatchSchema = z.partial(z.strictObject(FIELDS));

/** The settings in force: the defaults, under what is stored, under this run's flags. */
export class SettingsStore {
  readonly #file: VersionedFile;
  /** As read, bad and unknown values included, so that saving one change loses nothing else. */
  #stored: Fields;
  #overrides: Partial<Settings>;
  #valid: Partial<Settings> = {};
  #badNames: string[] = [];

  constructor(folder: string, overrides: Partial<Settings>, onNotices: () => void) {
    this.#file = new VersionedFile(join(folder, "settings.json"), SETTINGS_VERSION, onNotices);
    this.#stored = this.#file.load((fields) => fields) ?? {};
    this.#overrides = overrides;
    for (const [name, value] of Object.entries(this.#stored)) {
      if (!Object.hasOwn(FIELDS, name)) continue;
      const parsed = settingsPatchSchema.safeParse({ [name]: value });
      if (parsed.success) Object.assign(this.#valid, parsed.data);
      else this.#badNames.push(name);
    }
  }

  get current(): Settings {
    return { ...DEFAULT_SETTINGS, ...this.#valid, ...this.#overrides };
  }

  get notices(): Notice[] {
    return [...this.#file.notices, ...this.#badNames.map((name) => this.#file.notice("badValue", name))];
  }

  /** A choice made in the panel is saved, and replaces the flag that overrode it. */
  update(patch: Partial<Settings>): void {
    this.#overrides = Object.fromEntries(
      Object.entries(this.#overrides).filter(([name]) => !(name in patch)),
    );
    this.#badNames = this.#badNames.filter((name) => !(name in patch));
    this.#valid = { ...this.#valid, ...patch };
    this.#stored = { ...DEFAULT_SETTINGS, ...this.#stored, ...patch };
    this.#file.save(this.#stored);
  }

  flush(): Promise<void> {
    return this.#file.flush();
  }
}
