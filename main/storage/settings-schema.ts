import * as z from "zod/mini";
import { ACTIVITY_IDS, QUESTION_KINDS, SCREENS } from "#app/kiosk";
import { LANGUAGES, WORD_LANGUAGES } from "#app/base";
import { KEY_CODES } from "#app/input";
import { LETTER_CASES, LOOKS } from "#app/keys";
import { INSTRUMENTS, SCALES } from "#app/sound";
import {
  AGES,
  CALM_CHOICES,
  MAX_CHILDREN,
  MAX_TIMER_MINUTES,
  MIN_TIMER_MINUTES,
  type ChildSettings,
  type Removed,
  type Settings,
} from "#app/settings";
import { framingSchema, keyRowSchema, ownKeySchema, PERSON_FIELDS } from "./key-schema";

export const keyRowsSchema = z.readonly(z.array(keyRowSchema).check(z.maxLength(KEY_CODES.length)));

export const childIdSchema = z.string().check(z.regex(/^[\da-z]{1,20}$/));

export const personIdSchema = z.string().check(z.maxLength(64));

export const familyMemberSchema = z.object({
  ...PERSON_FIELDS,
  id: personIdSchema,
  code: z.exactOptional(z.enum(KEY_CODES)),
  isBetweenNames: z.exactOptional(z.boolean()),
});

export const CHILD_FIELDS = {
  activities: z.readonly(z.array(z.enum(ACTIVITY_IDS)).check(z.minLength(1))),
  startWith: z.enum(SCREENS),
  canSwitch: z.boolean(),
  timerMinutes: z.union([z.literal(0), z.int().check(z.gte(MIN_TIMER_MINUTES), z.lte(MAX_TIMER_MINUTES))]),
  look: z.enum(LOOKS),
  calm: z.enum(CALM_CHOICES),
  instrument: z.enum(INSTRUMENTS),
  scale: z.enum(SCALES),
  pictureSounds: z.boolean(),
  speak: z.boolean(),
  voice: z.string().check(z.maxLength(200)),
  letterCase: z.enum(LETTER_CASES),
  wordLanguages: z.readonly(z.array(z.enum(WORD_LANGUAGES)).check(z.maxLength(2))),
  switches: z.literal([0, 1, 2]),
  scanMs: z.int().check(z.gte(500), z.lte(10_000)),
  ignoreRepeatsMs: z.int().check(z.gte(0), z.lte(5000)),
  clickIsSwitch: z.boolean(),
} satisfies { [Name in keyof ChildSettings]: z.ZodMiniType<ChildSettings[Name]> };

export const childSchema = z.object({
  id: childIdSchema,
  name: z.optional(z.string().check(z.maxLength(100))),
  face: z.string().check(z.regex(/^(:[a-z-]+:|[\w-]+\.\w+)$/)),
  framing: z.optional(framingSchema),
  age: z.optional(z.enum(AGES)),
  settings: z.optional(z.partial(z.strictObject(CHILD_FIELDS))),
});

export const childChangeSchema = z.partial(childSchema, { face: true });

export const removedSchema: z.ZodMiniType<Removed> = z.union([
  z.object({ atMs: z.number(), child: childSchema }),
  z.object({ atMs: z.number(), person: familyMemberSchema }),
]);

export const SETTINGS_FIELDS = {
  ...CHILD_FIELDS,
  language: z.enum(["auto", ...LANGUAGES]),
  keyTable: z.enum(["auto", "keyboard", ...LANGUAGES]),
  ownKeys: z.readonly(z.array(ownKeySchema).check(z.maxLength(KEY_CODES.length))),
  people: z.readonly(z.array(familyMemberSchema)),
  useOwnKeys: z.boolean(),
  volume: z.number().check(z.gte(0), z.lte(100)),
  muted: z.boolean(),
  gateQuestion: z.enum(QUESTION_KINDS),
  children: z.readonly(z.array(childSchema).check(z.minLength(1), z.maxLength(MAX_CHILDREN))),
  lockOnlySound: z.boolean(),
  welcomed: z.boolean(),
} satisfies { [Name in keyof Settings]: z.ZodMiniType<Settings[Name]> };

export const settingsPatchSchema = z.partial(z.strictObject(SETTINGS_FIELDS));
