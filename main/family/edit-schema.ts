import * as z from "zod/mini";
import type { FamilyEdit } from "#app/family";
import { KEY_CODES } from "#app/input";
import { framingSchema, keyRowSchema, PERSON_FIELDS } from "../storage/key-schema";
import { personIdSchema } from "../storage/settings-schema";

const id = personIdSchema;
const code = z.enum(KEY_CODES);
const { picture, sound } = PERSON_FIELDS;

export const familyEditSchema: z.ZodMiniType<FamilyEdit> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("add"), id, code: z.exactOptional(code) }),
  z.object({ type: z.literal("name"), id, word: z.string() }),
  z.object({ type: z.literal("picture"), id, picture }),
  z.object({ type: z.literal("frame"), id, framing: framingSchema }),
  z.object({ type: z.literal("sound"), id, sound }),
  z.object({ type: z.literal("giveVoice"), id, to: id }),
  z.object({ type: z.literal("move"), id, code }),
  z.object({ type: z.literal("remove"), id }),
  z.object({ type: z.literal("key"), row: keyRowSchema }),
  z.object({ type: z.literal("resetKey"), code }),
]);
