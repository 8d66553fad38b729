import { faceAt, isLetterHidden, phrasesAt, type Cheer, type GameSound, type Lesson } from "#app/letters";
import { noteOfKey, pentatonicTune, phraseOf, phrasesFor } from "#app/sound";
import type { AppState } from "../state/app-state";
import type { Channel } from "../sound/mixer";
import { playPictureVoice } from "../sound/picture-voice";

const FINISHED = pentatonicTune(150, [3, 4, 5, null, 3, 5, 7, null, 8, 7, 8, 10]);
/** Each letter's two notes are a step above the last one's, and start again after this many. */
const RISING_STEPS = 7;

/** Their voice and then their name, or the family's recording. */
export function playFriend({ face, recording }: Lesson, sound: Channel, state: AppState): void {
  playPictureVoice(sound, face.picture, recording);
  if (!recording) sound.say(phrasesFor(face, state));
}

function playCheer({ lesson, at, task, isFinished }: Cheer, sound: Channel, state: AppState): void {
  const step = at % RISING_STEPS;
  sound.playTune(isFinished ? FINISHED : pentatonicTune(110, [step, step + 3]), "musicBox");
  if (lesson.kind === "letters") {
    const { face, recording } = faceAt(lesson, at, state);
    playPictureVoice(sound, face.picture, recording);
  } else if (isFinished) playFriend(lesson, sound, state);
  else if (isLetterHidden(task)) sound.say([phraseOf(lesson.letters[at]?.capital ?? "", state)]);
}

export function playSound(wanted: GameSound, sound: Channel, state: AppState): void {
  switch (wanted.type) {
    case "other":
      return sound.play(noteOfKey(wanted.code, "pentatonic"), "harp");
    case "cheer":
      return playCheer(wanted.cheer, sound, state);
    case "ask": {
      const { lesson, at } = wanted.place;
      if ((at === 0 || wanted.help === "none") && lesson.recording) sound.playRecording(lesson.recording);
      return sound.say(phrasesAt(wanted.place, wanted.help, state));
    }
  }
}
