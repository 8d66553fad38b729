import { frequencyHz, SAMPLES, type Sample, type Timbre } from "#app/sound";

export interface Instrument {
  /** A note lasts at least this long, however short the press, and then dies away with this time constant. */
  readonly shortestS: number;
  readonly releaseS: number;
  /** An instrument whose note soon dies away sustains as a player would, by striking it again this often. */
  readonly rollS?: number;
  /** The pitch that sounds for a note of this pitch. */
  readonly tune?: (hertz: number) => number;
}

export const INSTRUMENTS: Readonly<Record<Timbre, Instrument>> = {
  piano: { shortestS: 0.14, releaseS: 0.06 },
  xylophone: { shortestS: 0.2, releaseS: 0.12, rollS: 0.13 },
  musicBox: {
    shortestS: 0.25,
    releaseS: 0.2,
    rollS: 0.3,
    tune: (hertz) => (hertz < 880 ? 2 * hertz : hertz),
  },
  flute: { shortestS: 0.2, releaseS: 0.05 },
  // Four octaves of keys become a row of tom-toms, from 140 Hz to 480 Hz.
  drums: { shortestS: 0.15, releaseS: 0.08, rollS: 0.11, tune: (hertz) => 140 * (hertz / 110) ** 0.445 },
  harp: { shortestS: 0.2, releaseS: 0.18 },
};

/** The pitch of a note on this instrument, and the recording that is nearest to it. */
export function sampleFor(note: number, timbre: Timbre): { hertz: number; sample: Sample } {
  const hertz = INSTRUMENTS[timbre].tune?.(frequencyHz(note)) ?? frequencyHz(note);
  const distance = (sample: Sample): number => Math.abs(Math.log(hertz / sample.hertz));
  return {
    hertz,
    sample: SAMPLES[timbre].reduce((best, each) => (distance(each) < distance(best) ? each : best)),
  };
}
