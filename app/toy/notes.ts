import { MIDDLE_C, noteOfKey, stepSong } from "#app/sound";
import { withLastTime, withSounds, type Hand, type ToyState } from "./state";
import { TIMINGS } from "./timings";

/** The C below middle C. */
const SPACE_NOTE = MIDDLE_C - 12;
/** Semitones above C of the notes in a chord of C major, and of A minor. Between them they fit the pentatonic scale. */
const CHORDS = { major: [0, 4, 7], minor: [9, 0, 4] };
const NOTES_IN_CHORD = 4;
/** A chord on a higher note than this goes down from it. */
const HIGHEST_CHORD_ROOT = MIDDLE_C + 12;

const pitchClassOf = (note: number): number => (((note - MIDDLE_C) % 12) + 12) % 12;

/** The notes that go with `first`, nearest first: a chord of the home key if it has that note, else its own major chord. */
function chordOn(first: number): number[] {
  const own = CHORDS.major.map((semitones) => pitchClassOf(first + semitones));
  const fitting = Object.values(CHORDS).find((chord) => chord.includes(pitchClassOf(first)));
  // D has no whole chord in the pentatonic scale, and takes open fifths.
  const chord = fitting ?? (pitchClassOf(first) === 2 ? [2, 9] : own);
  const direction = first > HIGHEST_CHORD_ROOT ? -1 : 1;
  return Array.from({ length: 24 }, (_, step) => first + direction * (step + 1))
    .filter((note) => chord.includes(pitchClassOf(note)))
    .slice(0, NOTES_IN_CHORD - 1);
}

/** The note of a lone key, or the next of the song. `heldBy` is the key that is down, if there is one. */
export function playNote(state: ToyState, code: string, heldBy: string | undefined, nowMs: number): ToyState {
  const { scale, look } = state.setup;
  if (scale === "songs") {
    const { place, note, isLastNote } = stepSong(state.song, nowMs);
    const sung = { ...state, song: place };
    if (note === undefined) return sung;
    return withSounds(
      sung,
      { type: "note", note, heldBy },
      ...(isLastNote ? [{ type: "flourish" } as const] : []),
    );
  }
  if (nowMs - state.last.noteMs < TIMINGS.noteGapMs) return state;
  const note = code === "Space" && look === "pictures" ? SPACE_NOTE : noteOfKey(code, scale);
  return withSounds(withLastTime(state, "noteMs", nowMs), { type: "note", note, heldBy });
}

/** Each later key of a palm adds a note to the first key's chord. In a song, a palm is one press. */
export function playChordNote(state: ToyState, hand: Hand): ToyState {
  if (hand.note === undefined || state.setup.scale === "songs") return state;
  const note = chordOn(hand.note)[hand.codes.length - 2];
  return note === undefined ? state : withSounds(state, { type: "note", note });
}
