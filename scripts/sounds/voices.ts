import { stableHash } from "#app/base";
import type { VoiceName } from "#app/sound";
import type { Bank } from "./bank";
import { ANIMALS } from "./recipes/animals";
import { BIRDS } from "./recipes/birds";
import { PHRASES, type Phrase } from "./recipes/phrases";
import { SMALL_SOUNDS } from "./recipes/small-sounds";
import { VEHICLES } from "./recipes/vehicles";
import { faded, filtered, levelled, samplesIn, trimmed } from "./signal";
import { synthesise, type Recipe } from "./synthesiser";

const RECIPES: Readonly<Record<VoiceName, Recipe | Phrase>> = {
  ...ANIMALS,
  ...BIRDS,
  ...VEHICLES,
  ...SMALL_SOUNDS,
  ...PHRASES,
};

const LONGEST_MS = 1500;
const LOUDNESS = 0.2;
/** Encoding adds to a peak, which must then still be under 0.6. */
const CEILING = 0.48;
/** A laptop's speakers cannot play what is below this, so it should not count towards the level. */
const LOW_CUT_HZ = 180;
/** Takes the edge off hisses and clicks. */
const HIGH_CUT_HZ = 7000;
const START_SHARE = 0.03;
const END_SHARE = 0.003;

function playPhrase({ program, notes, skipMs = 0 }: Phrase, bank: Bank): Float32Array {
  const played = bank(program, notes, skipMs + LONGEST_MS).subarray(samplesIn(skipMs));
  return faded(played, skipMs > 0 ? 120 : 1, 300);
}

/** One voice: starting at once, with no click at either end, and as loud as every other. */
export function renderVoice(name: VoiceName, bank: Bank): Float32Array {
  const recipe = RECIPES[name];
  const raw = "program" in recipe ? playPhrase(recipe, bank) : synthesise(recipe, stableHash(name));
  const softened = filtered(
    filtered(raw, "high", () => LOW_CUT_HZ),
    "low",
    () => HIGH_CUT_HZ,
  );
  const sound = trimmed(softened, START_SHARE, END_SHARE).subarray(0, samplesIn(LONGEST_MS));
  return levelled(faded(sound, 3, 40), LOUDNESS, CEILING);
}
