/** Turns any sound into a clip that the toy can play beside its notes: short, prompt and of one loudness. */

export const CLIP_RATE = 32_000;
export const MAX_CLIP_SECONDS = 5;

/** The RMS level of a steady tone of amplitude 0.5. */
const TARGET_LEVEL = 0.5 / Math.SQRT2;
const MAX_PEAK = 0.99;
/** About -50 dB. Anything fainter is a room or a muted microphone, and would come out as hiss. */
const MIN_LEVEL = 0.003;

/** Levels are measured in frames of 10 ms. */
const FRAME = CLIP_RATE / 100;
const LOUDNESS_FRAMES = 5;
const LEAD_IN_FRAMES = 5;
const TAIL_FRAMES = 15;
const FADE_IN_SAMPLES = FRAME / 2;
const FADE_OUT_SAMPLES = FRAME * 3;

const largest = (values: readonly number[]): number =>
  values.reduce((most, value) => Math.max(most, value), 0);

/** The RMS level of `frames` frames, from the start of each frame. */
function levelsOf(samples: Float32Array, frames: number): number[] {
  return Array.from({ length: Math.ceil(samples.length / FRAME) }, (_, index) => {
    const part = samples.subarray(index * FRAME, (index + frames) * FRAME);
    return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / (frames * FRAME));
  });
}

function withoutOffset(samples: Float32Array): Float32Array {
  const offset = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  return samples.map((sample) => sample - offset);
}

function trimmed(samples: Float32Array): Float32Array {
  const levels = levelsOf(samples, 1);
  const loudest = largest(levels);
  const background = levels.toSorted((one, other) => one - other)[Math.floor(levels.length / 10)] ?? 0;
  const threshold = Math.min(Math.max(loudest * 0.03, background * 3), loudest * 0.3);
  const isHeard = levels.map((level) => level >= threshold);
  // The click that starts or stops a recording is too short to count, unless there is nothing longer.
  const lasting = isHeard.map(
    (_, at) => isHeard.slice(at, at + LOUDNESS_FRAMES).filter(Boolean).length === LOUDNESS_FRAMES,
  );
  const marks = lasting.includes(true) ? lasting : isHeard;
  const start = Math.max(0, marks.indexOf(true) - LEAD_IN_FRAMES) * FRAME;
  const end = (marks.lastIndexOf(true) + LOUDNESS_FRAMES + TAIL_FRAMES) * FRAME;
  return samples.subarray(start, Math.min(end, start + MAX_CLIP_SECONDS * CLIP_RATE));
}

/** Takes mono samples at `CLIP_RATE`. Gives `undefined` if they are silent. */
export function makeClip(samples: Float32Array): Float32Array | undefined {
  const clip = trimmed(withoutOffset(samples.map((sample) => (Number.isFinite(sample) ? sample : 0))));
  const loudness = largest(levelsOf(clip, LOUDNESS_FRAMES));
  if (loudness < MIN_LEVEL) return undefined;
  const peak = clip.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(TARGET_LEVEL / loudness, MAX_PEAK / peak);
  const fadeAt = (index: number): number =>
    Math.min(1, index / FADE_IN_SAMPLES, (clip.length - 1 - index) / FADE_OUT_SAMPLES);
  return clip.map((sample, index) => sample * gain * fadeAt(index));
}

/** A WAV file of 16-bit mono samples at `CLIP_RATE`. */
export function wavOf(clip: Float32Array): Uint8Array {
  const dataBytes = clip.length * 2;
  const text = (tag: string): number[] => Array.from(tag, (letter) => letter.charCodeAt(0));
  const u16 = (value: number): number[] => [value & 0xff, (value >> 8) & 0xff];
  const u32 = (value: number): number[] => [...u16(value), ...u16(value >> 16)];
  const [pcm, channels, bytesPerSample] = [1, 1, 2];
  const format = [
    u16(pcm),
    u16(channels),
    u32(CLIP_RATE),
    u32(CLIP_RATE * bytesPerSample),
    u16(bytesPerSample),
    u16(16),
  ].flat();
  const chunks = [text("WAVEfmt "), u32(format.length), format, text("data"), u32(dataBytes)].flat();
  const data = Array.from(clip, (sample) => u16(Math.round(sample * 0x7fff))).flat();
  return Uint8Array.from([text("RIFF"), u32(chunks.length + dataBytes), chunks, data].flat());
}
