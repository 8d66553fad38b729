import * as z from "zod/mini";
import type { SoundRequests } from "#app/bridge";
import type { Handlers } from "../window/ipc";
import type { System } from "../systems/system";

const NOTHING = z.void();
/** A key's symbol and its word are far shorter. */
const LONGEST_SPEECH = 400;

export function soundRequestHandlers(system: System): Handlers<keyof SoundRequests> {
  return {
    listVoices: {
      from: "anyone",
      argument: NOTHING,
      answer: async () => (await system.loadSpeech?.())?.listVoices() ?? null,
    },
    renderSpeech: {
      from: "anyone",
      argument: z.object({
        text: z.string().check(z.maxLength(LONGEST_SPEECH)),
        lang: z.string().check(z.regex(/^[a-z]{2,3}(-\w+)?$/)),
      }),
      answer: async ({ text, lang }) => (await (await system.loadSpeech?.())?.render(text, lang)) ?? null,
    },
    restartAudio: { from: "anyone", argument: NOTHING, answer: () => system.restartAudio?.() },
  };
}
