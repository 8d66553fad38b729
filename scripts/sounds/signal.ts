/** Every sound is mono at this rate, which keeps all that a laptop's speakers can play. */
export const SAMPLE_RATE = 32_000;

export function samplesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE) / 1000);
}

export function peakOf(sound: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < sound.length; at++) peak = Math.max(peak, Math.abs(sound[at] ?? 0));
  return peak;
}

/** The RMS level of the loudest 50 ms. */
export function loudnessOf(sound: Float32Array): number {
  const window = samplesIn(50);
  let energy = 0;
  let most = 0;
  for (let at = 0; at < sound.length; at++) {
    energy += (sound[at] ?? 0) ** 2 - (at < window ? 0 : (sound[at - window] ?? 0) ** 2);
    most = Math.max(most, energy);
  }
  return Math.sqrt(most / window);
}

function amplified(sound: Float32Array, gain: number): Float32Array {
  const result = new Float32Array(sound.length);
  addTo(result, sound, 0, gain);
  return result;
}

/** Adds `sound` to `mix` from the sample `start` on. What does not fit is left out. */
export function addTo(mix: Float32Array, sound: Float32Array, start: number, gain: number): void {
  const end = Math.min(mix.length, start + sound.length);
  for (let at = start; at < end; at++) mix[at] = (mix[at] ?? 0) + gain * (sound[at - start] ?? 0);
}

/** An S-shaped rise from 0 to 1. */
function ease(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

export function faded(sound: Float32Array, inMs: number, outMs: number): Float32Array {
  const [rise, fall] = [samplesIn(inMs), samplesIn(outMs)];
  const result = sound.slice();
  for (let at = 0; at < rise; at++) result[at] = (result[at] ?? 0) * ease(at / rise);
  for (let left = 0, at = result.length - 1; left < fall; left++, at--)
    result[at] = (result[at] ?? 0) * ease(left / fall);
  return result;
}

/** Cuts off the start and the end, where they are below the given shares of the peak. */
export function trimmed(sound: Float32Array, startShare: number, endShare: number): Float32Array {
  const peak = peakOf(sound);
  return sound.slice(
    sound.findIndex((sample) => Math.abs(sample) >= peak * startShare),
    sound.findLastIndex((sample) => Math.abs(sample) >= peak * endShare) + 1,
  );
}

const FILTER_UPDATE_SAMPLES = 32;

/** A two-pole state-variable filter, which stays stable while its frequency moves. */
export function filtered(
  sound: Float32Array,
  pass: "low" | "band" | "high",
  hertzAt: (progress: number) => number,
  q = Math.SQRT1_2,
): Float32Array {
  const result = new Float32Array(sound.length);
  let slope = 0;
  let scale = 0;
  let bandState = 0;
  let lowState = 0;
  for (let at = 0; at < sound.length; at++) {
    if (at % FILTER_UPDATE_SAMPLES === 0) {
      slope = Math.tan((Math.PI * hertzAt(at / sound.length)) / SAMPLE_RATE);
      scale = 1 / (1 + slope * (slope + 1 / q));
    }
    const high = ((sound[at] ?? 0) - (slope + 1 / q) * bandState - lowState) * scale;
    const band = slope * high + bandState;
    const low = slope * band + lowState;
    bandState = slope * high + band;
    lowState = slope * band + low;
    result[at] = pass === "band" ? band / q : pass === "low" ? low : high;
  }
  return result;
}

/** Turns the sound down smoothly around each sample that would pass `ceiling`. Clipping would sound harsh. */
function limited(sound: Float32Array, ceiling: number): Float32Array {
  const recovery = 1 + 1 / samplesIn(3);
  const gains = new Float32Array(sound.length);
  for (let at = 0, gain = 1; at < sound.length; at++) {
    gain = Math.min(1, gain * recovery, ceiling / Math.abs(sound[at] ?? 0));
    gains[at] = gain;
  }
  // The same again backwards, so that the level falls as smoothly before a peak as it rises after it.
  const result = new Float32Array(sound.length);
  for (let at = sound.length - 1, gain = 1; at >= 0; at--) {
    gain = Math.min(gain * recovery, gains[at] ?? 1);
    result[at] = gain * (sound[at] ?? 0);
  }
  return result;
}

const LEVELLING_PASSES = 4;

/** Brings the loudest 50 ms within the first `withinMs` to `loudness`, with no sample over `ceiling`. */
export function levelled(
  sound: Float32Array,
  loudness: number,
  ceiling: number,
  withinMs = Infinity,
): Float32Array {
  let result = sound;
  // Limiting takes some loudness away, which the next pass makes up.
  for (let pass = 0; pass < LEVELLING_PASSES; pass++) {
    result = amplified(result, loudness / loudnessOf(result.subarray(0, samplesIn(withinMs))));
    if (peakOf(result) <= ceiling) break;
    result = limited(result, ceiling);
  }
  return result;
}
