import { seededRandom, type Random } from "#app/base";
import { addTo, faded, filtered, loudnessOf, SAMPLE_RATE, samplesIn } from "./signal";

/** Values spread evenly over a syllable, and joined by straight lines. */
type Contour = readonly number[];

/** `pitch` multiplies the layer's pitch, or the formants of a layer that is only noise. */
type Syllable = readonly [startMs: number, lengthMs: number, pitch?: number, gain?: number];

/** A resonance of the throat or the body. A higher `q` is narrower. */
type Formant = readonly [hertz: Contour, q: number, gain: number];

type Wobble = readonly [hertz: number, depth: number];

/** A source (harmonics, noise or both) that is played through formants, once for each syllable. */
export interface Layer {
  readonly syllables: readonly Syllable[];
  /** Without a pitch, the source is noise alone. */
  readonly pitchHz?: Contour;
  /** Harmonic n has the level 1 / n^rolloff: 1 is buzzy, and 4 is nearly a pure tone. */
  readonly rolloff?: number;
  /** How far the pitch wanders, as a share of itself. */
  readonly jitter?: number;
  /** How much each cycle differs from the last in level and length, which sounds hoarse. */
  readonly rasp?: number;
  /** The level of noise beside the harmonics. */
  readonly breath?: number;
  readonly vibrato?: Wobble;
  readonly tremolo?: Wobble;
  /** Breaks the source into about this many random grains a second. */
  readonly grainsHz?: number;
  readonly formants?: readonly Formant[];
  readonly loudness?: Contour;
  /** For something struck: the time in which it falls to about a third. */
  readonly decayMs?: number;
  /** The level of the room's echo. */
  readonly room?: number;
  readonly gain?: number;
}

export type Recipe = readonly Layer[];

const TURN = 2 * Math.PI;
const CYCLE_SAMPLES = 2048;
const SINE = new Float32Array(CYCLE_SAMPLES).map((_, at) => Math.sin((TURN * at) / CYCLE_SAMPLES));
const HIGHEST_HARMONIC_HZ = 10_000;
const JITTER_POINTS_PER_SECOND = 40;
const GRAIN_DECAY = 1 - 1 / samplesIn(3);
const ROOM_TAIL_MS = 250;
/** No two share a factor, so that the echoes do not pile up into a pitch. */
const ROOM_DELAYS = [557, 743, 947, 1187, 1361, 1567];
const ROOM_DECAY_MS = 60;

function valueAt(contour: Contour, progress: number): number {
  const place = progress * (contour.length - 1);
  const before = contour[Math.floor(place)] ?? 0;
  return before + ((contour[Math.ceil(place)] ?? before) - before) * (place % 1);
}

function signedRandom(random: Random): number {
  return 2 * random() - 1;
}

/** One cycle of the source, with no harmonic high enough to alias. */
function cycleOf(highestPitchHz: number, rolloff: number): Float32Array {
  const cycle = new Float32Array(CYCLE_SAMPLES + 1);
  for (let harmonic = 1; harmonic * highestPitchHz < HIGHEST_HARMONIC_HZ; harmonic++) {
    const level = harmonic ** -rolloff;
    for (let at = 0; at < cycle.length; at++)
      cycle[at] = (cycle[at] ?? 0) + level * (SINE[(at * harmonic) % CYCLE_SAMPLES] ?? 0);
  }
  return cycle;
}

/** The wave of a vibrato or a tremolo, which slows a little as an animal's breath runs out. */
function wobbleAt(wobble: Wobble | undefined, at: number): number {
  if (!wobble) return 0;
  const seconds = at / SAMPLE_RATE;
  return wobble[1] * Math.sin(TURN * wobble[0] * seconds * (1 - 0.05 * seconds));
}

function harmonics(layer: Layer, pitchHz: Contour, length: number, random: Random): Float32Array {
  const { rolloff = 1, jitter = 0, rasp = 0, breath = 0, vibrato } = layer;
  const cycle = cycleOf(Math.max(...pitchHz), rolloff);
  const points = 2 + Math.round((JITTER_POINTS_PER_SECOND * length) / SAMPLE_RATE);
  const wander = Array.from({ length: points }, () => jitter * signedRandom(random));
  const sound = new Float32Array(length);
  let phase = 0;
  let cycleGain = 1;
  let cycleSpeed = 1;
  for (let at = 0; at < length; at++) {
    const bend = 1 + valueAt(wander, at / length) + wobbleAt(vibrato, at);
    phase += (valueAt(pitchHz, at / length) * bend * cycleSpeed) / SAMPLE_RATE;
    if (phase >= 1) {
      phase -= 1;
      cycleGain = 1 + rasp * signedRandom(random);
      cycleSpeed = 1 + 0.1 * rasp * signedRandom(random);
    }
    // Air comes in puffs, one for each cycle. Steady noise would be heard as a separate hiss.
    const puff = 2 * (1 - phase) * breath * signedRandom(random);
    sound[at] = cycleGain * ((cycle[Math.round(phase * CYCLE_SAMPLES)] ?? 0) + puff);
  }
  return sound;
}

function inGrains(sound: Float32Array, grainsHz: number, random: Random): Float32Array {
  let level = 1;
  return sound.map((sample) => {
    level = random() < grainsHz / SAMPLE_RATE ? Math.max(level, random() ** 2) : level * GRAIN_DECAY;
    return sample * level;
  });
}

function throughFormants(source: Float32Array, formants: readonly Formant[], shift: number): Float32Array {
  const result = new Float32Array(source.length);
  for (const [hertz, q, gain] of formants)
    addTo(
      result,
      filtered(source, "band", (progress) => shift * valueAt(hertz, progress), q),
      0,
      gain,
    );
  return result;
}

function renderSyllable(layer: Layer, [, lengthMs, pitch = 1]: Syllable, random: Random): Float32Array {
  const { pitchHz, grainsHz, formants, loudness = [1], decayMs, tremolo } = layer;
  const length = samplesIn(lengthMs);
  let sound = pitchHz
    ? harmonics(
        layer,
        pitchHz.map((hertz) => hertz * pitch),
        length,
        random,
      )
    : new Float32Array(length).map(() => signedRandom(random));
  if (grainsHz) sound = inGrains(sound, grainsHz, random);
  if (formants) sound = throughFormants(sound, formants, pitchHz ? 1 : pitch);
  for (let at = 0; at < length; at++) {
    const decay = decayMs ? Math.exp(-at / samplesIn(decayMs)) : 1;
    sound[at] =
      (sound[at] ?? 0) * decay * valueAt(loudness, at / length) * Math.max(0, 1 + wobbleAt(tremolo, at));
  }
  return faded(sound, decayMs ? 1 : 10, 15);
}

/** The echo of a small, soft room, from a few feedback delays. */
function echoOf(sound: Float32Array): Float32Array {
  const echo = new Float32Array(sound.length);
  for (const [index, delay] of ROOM_DELAYS.entries()) {
    const feedback = (-1) ** index * Math.exp(-delay / samplesIn(ROOM_DECAY_MS));
    const line = new Float32Array(sound.length);
    for (let at = delay; at < line.length; at++)
      line[at] = feedback * ((sound[at - delay] ?? 0) + (line[at - delay] ?? 0));
    addTo(echo, line, 0, 1 / Math.sqrt(ROOM_DELAYS.length));
  }
  return filtered(echo, "low", () => 4000);
}

/** The same recipe and seed always give the same samples. */
export function synthesise(recipe: Recipe, seed: number): Float32Array {
  const ends = recipe.flatMap(({ syllables }) => syllables.map(([startMs, lengthMs]) => startMs + lengthMs));
  const mix = new Float32Array(samplesIn(Math.max(...ends) + ROOM_TAIL_MS));
  for (const [layerIndex, layer] of recipe.entries()) {
    const sound = new Float32Array(mix.length);
    for (const [index, syllable] of layer.syllables.entries()) {
      const [startMs, , , gain = 1] = syllable;
      // A sequence for each syllable, so that a change to one leaves the others as they were.
      const random = seededRandom(seed + 100 * layerIndex + index);
      addTo(sound, renderSyllable(layer, syllable, random), samplesIn(startMs), gain);
    }
    if (layer.room) addTo(sound, echoOf(sound), 0, layer.room);
    addTo(mix, sound, 0, (layer.gain ?? 1) / loudnessOf(sound));
  }
  return mix;
}
