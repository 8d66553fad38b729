import * as z from "zod/mini";
import { KEY_CODES } from "#app/input";
import { isWord, MAX_PEOPLE_ON_KEY, MAX_ZOOM, symbolProblem, type Framing, type KeyRow } from "#app/keys";

const share = z.number().check(z.gte(0), z.lte(1));

export const framingSchema: z.ZodMiniType<Framing> = z.object({
  x: share,
  y: share,
  zoom: z.number().check(z.gte(1), z.lte(MAX_ZOOM)),
});

export const PERSON_FIELDS = {
  // Any name is accepted. If no such file exists, the key just has no picture or sound.
  picture: z.exactOptional(z.string().check(z.maxLength(255))),
  sound: z.exactOptional(z.string().check(z.maxLength(255))),
  word: z.exactOptional(z.string().check(z.refine(isWord))),
  framing: z.exactOptional(framingSchema),
};

const KEY_FIELDS = {
  code: z.enum(KEY_CODES),
  symbol: z.string().check(z.refine((symbol) => !symbolProblem(symbol))),
  colour: z.string().check(z.toLowerCase(), z.regex(/^#[\da-f]{6}$/)),
};

/** One of a family's own keys, as the settings store it. Its people are stored apart. */
export const ownKeySchema: z.ZodMiniType<KeyRow> = z.strictObject(KEY_FIELDS);

/** A key with its people, as the page sends it. */
export const keyRowSchema: z.ZodMiniType<KeyRow> = z.object({
  ...KEY_FIELDS,
  ...PERSON_FIELDS,
  others: z.exactOptional(
    z.readonly(z.array(z.object(PERSON_FIELDS)).check(z.maxLength(MAX_PEOPLE_ON_KEY - 1))),
  ),
});
