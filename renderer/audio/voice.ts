import { NOTE_GAIN, type Output } from "./output";

const HOLD_S = 0.1;
/** Time constants. Every change of level is a curve from wherever the level is, so nothing clicks. */
const ATTACK_S = 0.0015;
const RELEASE_S = 0.05;
const CUT_S = 0.004;
const TINE_DECAY_S = 0.03;
/** Seven time constants bring a level down by 60 dB. */
const SILENT_AFTER = 7;

/** Laptop speakers cannot play 110 Hz, but the ear infers it from strong harmonics. High notes need few. */
const LOW_HARMONICS = [1, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.12, 0.08];
const HIGH_HARMONICS = [1, 0.35, 0.18, 0.08];
const LOW_NOTES_BELOW_HZ = 330;
/** A toy piano's hammer strikes a metal rod, whose second mode rings briefly at this multiple. */
const TINE_RATIO = 6.27;
const TINE_LEVEL = 0.12;
const HIGHEST_TINE_HZ = 7000;

const waves = new WeakMap<AudioContext, readonly [low: PeriodicWave, high: PeriodicWave]>();

/** Building a wave's tables takes milliseconds, so call this before the first note is due. */
export function wavesFor(context: AudioContext): readonly [low: PeriodicWave, high: PeriodicWave] {
  const wave = (harmonics: number[]): PeriodicWave => new PeriodicWave(context, { imag: [0, ...harmonics] });
  const pair = waves.get(context) ?? [wave(LOW_HARMONICS), wave(HIGH_HARMONICS)];
  waves.set(context, pair);
  return pair;
}

export interface Voice {
  /** Its power now, as a share of a fresh note's. */
  power(): number;
  /** Fades it out at once, to make room for another. */
  cut(): void;
}

export function strike({ context, mix }: Output, frequency: number, onEnd: () => void): Voice {
  const startS = context.currentTime;
  const [low, high] = wavesFor(context);
  const body = new OscillatorNode(context, {
    frequency,
    periodicWave: frequency < LOW_NOTES_BELOW_HZ ? low : high,
  });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setTargetAtTime(NOTE_GAIN * (1 - TINE_LEVEL), startS, ATTACK_S);
  envelope.gain.setTargetAtTime(0, startS + HOLD_S, RELEASE_S);
  body.connect(envelope).connect(mix);
  body.start();
  body.stop(startS + HOLD_S + SILENT_AFTER * RELEASE_S);
  body.addEventListener(
    "ended",
    () => {
      envelope.disconnect();
      onEnd();
    },
    { once: true },
  );

  if (frequency * TINE_RATIO < HIGHEST_TINE_HZ) {
    const tine = new OscillatorNode(context, { frequency: frequency * TINE_RATIO });
    const ring = new GainNode(context, { gain: TINE_LEVEL });
    ring.gain.setTargetAtTime(0, startS, TINE_DECAY_S);
    tine.connect(ring).connect(envelope);
    tine.start();
    tine.stop(startS + SILENT_AFTER * TINE_DECAY_S);
  }

  return {
    power: () => Math.exp((-2 * Math.max(0, context.currentTime - startS - HOLD_S)) / RELEASE_S),
    cut() {
      envelope.gain.cancelAndHoldAtTime(context.currentTime).setTargetAtTime(0, context.currentTime, CUT_S);
      body.stop(context.currentTime + SILENT_AFTER * CUT_S);
    },
  };
}
