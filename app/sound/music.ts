import { KEY_CODES } from "#app/input";
import { stableHash } from "#app/base";
import { LULLABY_BEATS, LULLABY_NOTES, MIDDLE_C, SONGS } from "./songs";

export const INSTRUMENTS = ["piano", "xylophone", "musicBox", "flute", "drums"] as const;
export type Instrument = (typeof INSTRUMENTS)[number];

export const SCALES = ["piano", "pentatonic", "songs"] as const;
export type Scale = (typeof SCALES)[number];

/** Notes are numbered as the keys of a piano: 49 is the A of 440 Hz. */
const CONCERT_A = 49;
const LOWEST_NOTE = 25;
const HIGHEST_NOTE = 73;

const PENTATONIC_SEMITONES = [0, 2, 4, 7, 9];

export function frequencyHz(note: number): number {
  return 440 * 2 ** ((note - CONCERT_A) / 12);
}

/** The note `step` steps up the major pentatonic scale from middle C; any of these sound well together. */
export function pentatonicNote(step: number): number {
  const octave = Math.floor(step / PENTATONIC_SEMITONES.length);
  return MIDDLE_C + 12 * octave + (PENTATONIC_SEMITONES[step - octave * PENTATONIC_SEMITONES.length] ?? 0);
}

const LOWEST_PENTATONIC_STEP = -6;
const PENTATONIC_STEPS_IN_RANGE = 21;
const KEY_ORDER = new Map(KEY_CODES.map((code, index) => [code, index]));

/** Both scales rise along the keyboard from 110 Hz to 1760 Hz, then start again. Songs have no note for a key, and give the pentatonic one. */
export function noteOfKey(code: string, scale: Scale): number {
  const index = KEY_ORDER.get(code) ?? stableHash(code);
  return scale === "piano"
    ? LOWEST_NOTE + (index % (HIGHEST_NOTE - LOWEST_NOTE + 1))
    : pentatonicNote(LOWEST_PENTATONIC_STEP + (index % PENTATONIC_STEPS_IN_RANGE));
}

/** Notes with the time at which each starts. */
export type Tune = readonly { readonly note: number; readonly atMs: number }[];

/** A tune of evenly spaced pentatonic steps; `null` is a rest. */
export function pentatonicTune(beatMs: number, steps: readonly (number | null)[]): Tune {
  return steps.flatMap((step, beat) =>
    step === null ? [] : [{ note: pentatonicNote(step), atMs: beat * beatMs }],
  );
}

const LULLABY_BEAT_MS = 520;

export const LULLABY: Tune = LULLABY_NOTES.map((note, index) => ({
  note,
  atMs: LULLABY_BEAT_MS * LULLABY_BEATS.slice(0, index).reduce((sum, beats) => sum + beats, 1),
}));

/** What a few keys in a row sound like, for a parent who is choosing. */
export function sampleOf(scale: Scale): Tune {
  const [song = []] = Object.values(SONGS);
  const notes = {
    piano: [0, 1, 2, 3, 4].map((semitones) => MIDDLE_C + semitones),
    pentatonic: [0, 1, 2, 3, 4].map(pentatonicNote),
    songs: song.slice(0, 7),
  }[scale];
  return notes.map((note, index) => ({ note, atMs: index * 200 }));
}
