import * as z from "zod/mini";
import type { Draft, DraftEdit } from "#app/family";
import { KEY_CODES } from "#app/keyboard";
import { framingSchema, keyRowSchema, PERSON_FIELDS } from "../key-tables/schema";
import { keyRowsSchema } from "../store/settings-schema";

export const personIdSchema = z.string().check(z.maxLength(64));

const id = personIdSchema;
const code = z.enum(KEY_CODES);
const { picture, sound } = PERSON_FIELDS;

export const draftSchema: z.ZodMiniType<Draft> = z.object({
  keys: keyRowsSchema,
  people: z.array(
    z.object({
      ...PERSON_FIELDS,
      id,
      code: z.exactOptional(code),
      isBetweenNames: z.exactOptional(z.boolean()),
    }),
  ),
});

export const draftEditSchema: z.ZodMiniType<DraftEdit> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("add"), id, code: z.exactOptional(code) }),
  z.object({ type: z.literal("name"), id, word: z.string() }),
  z.object({ type: z.literal("picture"), id, picture }),
  z.object({ type: z.literal("frame"), id, framing: framingSchema }),
  z.object({ type: z.literal("sound"), id, sound }),
  z.object({ type: z.literal("move"), id, code }),
  z.object({ type: z.literal("remove"), id }),
  z.object({ type: z.literal("key"), row: keyRowSchema }),
  z.object({ type: z.literal("resetKey"), code }),
]);
