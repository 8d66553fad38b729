import type { Instrument } from "./instruments";
import { fadeOut, QUICK_FADE_S, type Output } from "./output";

/** A time constant. A soft note swells rather than being struck. */
const SOFT_ATTACK_S = 0.02;
/** The recordings of the piano and the flute last this long. */
const LONGEST_S = 3.1;
const ROLL_LEVEL = 0.6;
/** A held note is kept at this share of its first level, as far as the boost allows. */
const SUSTAIN = { share: 0.45, mostBoost: 16, stepS: 0.25 };
/** The stand-in tone, set to be about as loud as a recording. */
const STAND_IN = { level: 0.35, attackS: 0.002 };

/** The RMS level of the tenth of a second from `atS`. Never 0, so that it can be divided by. */
function levelAt(buffer: AudioBuffer, atS: number): number {
  const part = buffer.getChannelData(0).subarray(atS * buffer.sampleRate, (atS + 0.1) * buffer.sampleRate);
  return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 1e-9) / Math.max(1, part.length));
}

export interface NoteParts {
  readonly instrument: Instrument;
  readonly hertz: number;
  /** With none, because it has not loaded yet, a plain tone stands in so that the key still sounds at once. */
  readonly recording: { readonly buffer: AudioBuffer; readonly hertz: number } | undefined;
  readonly level: number;
  readonly isSoft: boolean;
}

/** One sounding note. It goes on until it is released, or for three seconds. */
export class Note {
  readonly output: Output;
  readonly #parts: NoteParts;
  readonly #envelope: GainNode;
  readonly #sources: AudioScheduledSourceNode[] = [];
  readonly #startS: number;
  readonly #onEnd: () => void;
  #releaseAtS = Infinity;
  #playing = 0;

  constructor(output: Output, parts: NoteParts, onEnd: () => void) {
    const { context } = output;
    const { recording, isSoft } = parts;
    this.output = output;
    this.#parts = parts;
    this.#onEnd = onEnd;
    this.#startS = context.currentTime;
    const level = parts.level * (recording ? 1 : STAND_IN.level);
    // A recording has an attack of its own.
    const attackS = isSoft ? SOFT_ATTACK_S : recording ? undefined : STAND_IN.attackS;
    this.#envelope = new GainNode(context, { gain: attackS ? 0 : level });
    this.#envelope.gain.setTargetAtTime(level, this.#startS, attackS ?? SOFT_ATTACK_S);
    this.#envelope.connect(output.notes);
    this.#strike(this.#startS, this.#envelope);
    this.#fadeOut(this.#startS + LONGEST_S, parts.instrument.releaseS);
  }

  /** The square of its level now. */
  get power(): number {
    const sinceReleaseS = Math.max(0, this.output.context.currentTime - this.#releaseAtS);
    return this.#parts.level ** 2 * Math.exp((-2 * sinceReleaseS) / this.#parts.instrument.releaseS);
  }

  /** The key is still down, so the note should go on even where the instrument's would die away. */
  sustain(): void {
    const { context } = this.output;
    const { instrument, recording, level } = this.#parts;
    const { rollS, releaseS } = instrument;
    const [nowS, endS] = [context.currentTime, this.#startS + LONGEST_S];
    if (!recording || this.#releaseAtS < endS) return;
    if (!rollS) {
      // A string dies away, so its recording is turned up as it goes.
      const { buffer, hertz } = recording;
      const wanted = SUSTAIN.share * levelAt(buffer, 0);
      this.#envelope.gain.setValueAtTime(level, nowS);
      for (let atS = nowS + SUSTAIN.stepS; atS < endS; atS += SUSTAIN.stepS) {
        const boost = wanted / levelAt(buffer, ((atS - this.#startS) * this.#parts.hertz) / hertz);
        this.#envelope.gain.linearRampToValueAtTime(
          level * Math.min(SUSTAIN.mostBoost, Math.max(1, boost)),
          atS,
        );
      }
      return;
    }
    const softer = new GainNode(context, { gain: ROLL_LEVEL });
    softer.connect(this.#envelope);
    for (let atS = nowS; atS < endS; atS += rollS) this.#strike(atS, softer);
    fadeOut(this.#envelope, this.#sources, endS, releaseS);
  }

  release(): void {
    const { shortestS, releaseS } = this.#parts.instrument;
    this.#fadeOut(Math.max(this.output.context.currentTime, this.#startS + shortestS), releaseS);
  }

  /** Fades it out at once, to make room for another or because its activity has ended. */
  cut(): void {
    fadeOut(this.#envelope, this.#sources, this.output.context.currentTime, QUICK_FADE_S);
    this.#releaseAtS = -Infinity;
  }

  #fadeOut(atS: number, fadeS: number): void {
    if (atS >= this.#releaseAtS) return;
    this.#releaseAtS = atS;
    fadeOut(this.#envelope, this.#sources, atS, fadeS);
  }

  #strike(atS: number, into: AudioNode): void {
    const { context } = this.output;
    const { recording, hertz } = this.#parts;
    const source = recording
      ? new AudioBufferSourceNode(context, {
          buffer: recording.buffer,
          playbackRate: hertz / recording.hertz,
        })
      : new OscillatorNode(context, { frequency: hertz });
    source.connect(into);
    source.start(atS);
    this.#sources.push(source);
    this.#playing++;
    source.addEventListener("ended", () => {
      if (--this.#playing > 0) return;
      this.#envelope.disconnect();
      this.#onEnd();
    });
  }
}
