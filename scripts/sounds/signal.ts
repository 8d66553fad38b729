/** Every sound is mono at this rate, which keeps all that a laptop's speakers can play. */
export const SAMPLE_RATE = 32_000;

export function samplesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE) / 1000);
}

export function peakOf(sound: Float32Array): number {
  let peak = 0;
  for (const sample of sound) peak = Math.max(peak, Math.abs(sample));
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

export function amplified(sound: Float32Array, gain: number): Float32Array {
  return sound.map((sample) => sample * gain);
}

/** Adds `sound` to `mix` from the sample `start` on. What does not fit is left out. */
export function addTo(mix: Float32Array, sound: Float32Array, start: number, gain: number): void {
  const end = Math.min(mix.length, start + sound.length);
  for (let at = start; at < end; at++) mix[at] = (mix[at] ?? 0) + gain * (sound[at - start] ?? 0);
}

/** An S-shaped rise from 0 to 1, which stays at 1 from there on. */
function ease(progress: number): number {
  return progress >= 1 ? 1 : progress * progress * (3 - 2 * progress);
}

export function faded(sound: Float32Array, inMs: number, outMs: number): Float32Array {
  const [rise, fall] = [samplesIn(inMs), samplesIn(outMs)];
  return sound.map((sample, at) => sample * ease(at / rise) * ease((sound.length - 1 - at) / fall));
}

/** Cuts off the start and the end, where they are below the given shares of the peak. */
export function trimmed(sound: Float32Array, startShare: number, endShare: number): Float32Array {
  const peak = peakOf(sound);
  return sound.slice(
    sound.findIndex((sample) => Math.abs(sample) >= peak * startShare),
    sound.findLastIndex((sample) => Math.abs(sample) >= peak * endShare) + 1,
  );
}

/** A two-pole state-variable filter, which stays stable while its frequency moves. */
export function filtered(
  sound: Float32Array,
  pass: "low" | "band" | "high",
  hertzAt: (progress: number) => number,
  q = Math.SQRT1_2,
): Float32Array {
  const result = new Float32Array(sound.length);
  let [slope, bandState, lowState] = [0, 0, 0];
  for (let at = 0; at < sound.length; at++) {
    if (at % 16 === 0) slope = Math.tan((Math.PI * hertzAt(at / sound.length)) / SAMPLE_RATE);
    const high = ((sound[at] ?? 0) - (slope + 1 / q) * bandState - lowState) / (1 + slope * (slope + 1 / q));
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
  const gains = sound.map((sample) => Math.min(1, ceiling / Math.abs(sample)));
  for (let at = 1; at < gains.length; at++)
    gains[at] = Math.min(gains[at] ?? 1, (gains[at - 1] ?? 1) * recovery);
  for (let at = gains.length - 2; at >= 0; at--)
    gains[at] = Math.min(gains[at] ?? 1, (gains[at + 1] ?? 1) * recovery);
  return sound.map((sample, at) => sample * (gains[at] ?? 1));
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
