export const MIDDLE_C = 40;
const SEMITONES: Readonly<Record<string, number>> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

/** A capital is in the octave from middle C up; a small letter is in the one below, and `'` in the one above. */
function notesOf(text: string): number[] {
  return Array.from(text.matchAll(/([A-Ga-g])('?)/g), ([, letter = "", high]) => {
    const octave = (high ? 1 : 0) - (letter === letter.toLowerCase() ? 1 : 0);
    return MIDDLE_C + 12 * octave + (SEMITONES[letter.toUpperCase()] ?? 0);
  });
}

/** Traditional tunes, all long out of copyright. */
export const SONGS: Readonly<Record<string, readonly number[]>> = {
  "Twinkle, Twinkle, Little Star": notesOf("CCGGAAG FFEEDDC GGFFEED GGFFEED CCGGAAG FFEEDDC"),
  "Frère Jacques": notesOf("CDEC CDEC EFG EFG GAGFEC GAGFEC CgC CgC"),
  "Mary Had a Little Lamb": notesOf("EDCDEEE DDD EGG EDCDEEEE DDEDC"),
  "Old MacDonald": notesOf("GGGDEED BBAAG DGGGDEED BBAAG"),
  "Row, Row, Row Your Boat": notesOf("CCCDE EDEFG C'C'C'GGGEEECCC GFEDC"),
  "London Bridge": notesOf("GAGFEFG DEF EFG GAGFEFG DGEC"),
  "Alle meine Entchen": notesOf("CDEFGG AAAAG AAAAG FFFFEE GGGGC"),
  "Au clair de la lune": notesOf("CCCDED CEDDC CCCDED CEDDC DDDDaa DCbag CCCDED CEDDC"),
  "Ode to Joy": notesOf("EEFGGFEDCCDEEDD EEFGGFEDCCDEDCC"),
  "Jingle Bells": notesOf("EEE EEE EGCDE FFFFFEEEE EDDEDG EEE EEE EGCDE FFFFFEEEE GGFDC"),
};

const TUNES = Object.values(SONGS);
/** Keys that go down within this long of each other are one palm. */
const PALM_MS = 60;
/** The longest that one palm lasts, so that continuous mashing still advances the song. */
const LONGEST_PALM_MS = 140;

export interface SongPlace {
  readonly song: number;
  readonly next: number;
  readonly soundedAtMs: number;
  readonly pressedAtMs: number;
}

export const FIRST_SONG: SongPlace = { song: 0, next: 0, soundedAtMs: -Infinity, pressedAtMs: -Infinity };

export interface SongStep {
  readonly place: SongPlace;
  /** Absent for the later keys of a palm. */
  readonly note?: number;
  readonly isLastNote?: boolean;
}

/** Each press plays the next note. After the last song, the first begins again. */
export function stepSong(place: SongPlace, nowMs: number): SongStep {
  if (nowMs - place.pressedAtMs < PALM_MS && nowMs - place.soundedAtMs < LONGEST_PALM_MS)
    return { place: { ...place, pressedAtMs: nowMs } };
  const notes = TUNES[place.song] ?? [];
  const isLastNote = place.next === notes.length - 1;
  const where = isLastNote
    ? { song: (place.song + 1) % TUNES.length, next: 0 }
    : { ...place, next: place.next + 1 };
  return { place: { ...where, soundedAtMs: nowMs, pressedAtMs: nowMs }, note: notes[place.next], isLastNote };
}

/** The opening of Brahms's lullaby, with each note's length in beats. */
export const LULLABY_NOTES = notesOf("EEG EEG EGC'BAAG DEFD DEF DFBAGBC'");
export const LULLABY_BEATS = [
  0.5, 0.5, 2, 0.5, 0.5, 2, 0.5, 0.5, 1, 1.5, 0.5, 1, 1, 0.5, 0.5, 1, 1, 0.5, 0.5, 2, 0.5, 0.5, 0.5, 0.5, 1,
  1, 2,
];
