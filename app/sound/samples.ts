import { frequencyHz, type Instrument } from "./music";

export type Timbre = Instrument | "harp";

/** One recorded note. The build tunes the recording to `hertz`. */
export interface Sample {
  readonly file: string;
  readonly hertz: number;
}

const SEMITONES_APART = 6;

/** `lowest` is a piano key's number, as in `#app/sound`: 25 is the A of 110 Hz. */
function samplesOf(timbre: Timbre, lowest: number, count: number): Sample[] {
  return Array.from({ length: count }, (_, index) => {
    const note = lowest + index * SEMITONES_APART;
    return { file: `note-${timbre}-${note}.ogg`, hertz: frequencyHz(note) };
  });
}

/** The recorded notes of each instrument, lowest first. Play the nearest at a changed rate. */
export const SAMPLES: Readonly<Record<Timbre, readonly Sample[]>> = {
  piano: samplesOf("piano", 25, 9),
  xylophone: samplesOf("xylophone", 25, 9),
  musicBox: samplesOf("musicBox", 37, 7),
  flute: samplesOf("flute", 25, 9),
  drums: samplesOf("drums", 29, 5),
  harp: samplesOf("harp", 39, 6),
};
