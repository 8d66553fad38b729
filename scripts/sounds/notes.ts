import type { Timbre } from "#app/sound";
import type { Bank } from "./bank";
import { faded, filtered, levelled, SAMPLE_RATE, samplesIn, trimmed } from "./signal";

interface Source {
  /** A General MIDI instrument, counted from 0. */
  readonly program: number;
  readonly longestMs: number;
  /** The note starts where the recording first reaches this share of its peak. */
  readonly startShare: number;
  readonly fadeInMs: number;
  /** Softens an instrument that has a shrill overtone. */
  readonly highCutHz?: number;
  /** For a drum, whose pitch falls as it rings: the one key to retune, and its strongest partial. */
  readonly only?: Key;
}

interface Key {
  readonly key: number;
  readonly hertz: number;
}

const SOURCES: Readonly<Record<Timbre, Source>> = {
  piano: { program: 0, longestMs: 3300, startShare: 0.15, fadeInMs: 1 },
  xylophone: { program: 13, longestMs: 1500, startShare: 0.1, fadeInMs: 1 },
  // The recording starts with up to 80 ms of the mechanism, before the tooth is plucked.
  musicBox: { program: 10, longestMs: 1800, startShare: 0.6, fadeInMs: 1, highCutHz: 2800 },
  // A low note takes half a second to swell, which is too slow an answer to a key.
  flute: { program: 73, longestMs: 3300, startShare: 0.75, fadeInMs: 12 },
  drums: { program: 117, longestMs: 1000, startShare: 0.1, fadeInMs: 1, only: { key: 60, hertz: 194 } },
  harp: { program: 46, longestMs: 1800, startShare: 0.15, fadeInMs: 1, highCutHz: 3500 },
};

/** Below a real xylophone's range its overtones are loud and out of tune, so a marimba plays those notes. */
const MARIMBA: Source = { ...SOURCES.xylophone, program: 12 };
const LOWEST_XYLOPHONE_HZ = 300;

const SUSTAINED: readonly Timbre[] = ["piano", "flute"];
const LOUDNESS = 0.25;
const LOUDNESS_WITHIN_MS = 250;
/** Encoding adds a little to a peak. */
const CEILING = 0.85;
const LONGEST_LEAD_IN_MS = 1500;
const RUNG_OUT_SHARE = 0.002;
/** A small speaker cannot play what is below this, so a low note's level goes to its harmonics instead. */
const LOW_CUT_HZ = 200;
const PITCH_WITHIN_MS = 1000;

function nearestKey(hertz: number): Key {
  const semitonesAboveA = Math.round(12 * Math.log2(hertz / 440));
  return { key: 69 + semitonesAboveA, hertz: 440 * 2 ** (semitonesAboveA / 12) };
}

/** The mean frequency of the partial near `nearHz`. */
function pitchOf(sound: Float32Array, nearHz: number): number {
  const narrowed = (input: Float32Array): Float32Array => filtered(input, "band", () => nearHz, 5);
  const partial = narrowed(narrowed(narrowed(sound.subarray(0, samplesIn(PITCH_WITHIN_MS)))));
  // In a sine wave, a sample's two neighbours add up to 2 cos(step) times the sample.
  let [neighbours, energy] = [0, 0];
  for (let at = 1; at < partial.length - 1; at++) {
    const sample = partial[at] ?? 0;
    neighbours += sample * ((partial[at - 1] ?? 0) + (partial[at + 1] ?? 0));
    energy += 2 * sample * sample;
  }
  return (Math.acos(neighbours / energy) * SAMPLE_RATE) / (2 * Math.PI);
}

/** One dry note from the bank: in tune, starting at once, and as loud as every other. */
export function renderNote(timbre: Timbre, hertz: number, bank: Bank): Float32Array {
  const source = timbre === "xylophone" && hertz < LOWEST_XYLOPHONE_HZ ? MARIMBA : SOURCES[timbre];
  const { program, longestMs, startShare, fadeInMs, highCutHz, only } = source;
  const { key, hertz: keyHertz } = only ?? nearestKey(hertz);

  function record(retuning: number, lengthMs: number): Float32Array {
    const heldMs = lengthMs + LONGEST_LEAD_IN_MS;
    const played = bank(program, [[key, 0, heldMs]], heldMs, 1200 * Math.log2(retuning));
    const softened = highCutHz ? filtered(played, "low", () => highCutHz) : played;
    const sound = filtered(softened, "high", () => LOW_CUT_HZ);
    const endShare = SUSTAINED.includes(timbre) ? 0 : RUNG_OUT_SHARE;
    return trimmed(sound, startShare, endShare).subarray(0, samplesIn(lengthMs));
  }

  // Some of the bank's notes are out of tune, so a first take is measured and the second is corrected.
  const roughly = hertz / keyHertz;
  const correction = only ? 1 : hertz / pitchOf(record(roughly, PITCH_WITHIN_MS), hertz);
  const note = record(roughly * correction, longestMs);
  const fadeOutMs = Math.min(300, (500 * note.length) / SAMPLE_RATE);
  return levelled(faded(note, fadeInMs, fadeOutMs), LOUDNESS, CEILING, LOUDNESS_WITHIN_MS);
}
