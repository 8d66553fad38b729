import { faceAt, phrasesAt, type Cheer, type GameSound } from "#app/letters";
import { noteOfKey, pentatonicTune, phrasesFor } from "#app/sound";
import type { AppState } from "../state/app-state";
import type { Channel } from "../sound/mixer";
import { playPictureVoice } from "../sound/picture-voice";

const FINISHED = pentatonicTune(150, [3, 4, 5, null, 3, 5, 7, null, 8, 7, 8, 10]);
/** Each letter's two notes are a step above the last one's, and start again after this many. */
const RISING_STEPS = 7;

function playCheer({ lesson, at, isFinished }: Cheer, sound: Channel, state: AppState): void {
  const step = at % RISING_STEPS;
  sound.playTune(isFinished ? FINISHED : pentatonicTune(110, [step, step + 3]), "musicBox");
  if (!isFinished && lesson.kind !== "alphabet") return;
  const { face, recording } = isFinished ? lesson : faceAt(lesson, at, state);
  playPictureVoice(sound, face.picture, recording);
  if (isFinished && !recording) sound.say(phrasesFor(face, state));
}

export function playSound(wanted: GameSound, sound: Channel, state: AppState): void {
  switch (wanted.type) {
    case "other":
      return sound.play(noteOfKey(wanted.code, "pentatonic"), "harp");
    case "cheer":
      return playCheer(wanted.cheer, sound, state);
    case "ask": {
      const { lesson, at } = wanted.place;
      if (at === 0 && lesson.recording) sound.playRecording(lesson.recording);
      return sound.say(phrasesAt(wanted.place, state));
    }
  }
}
