import { pictureNameOf } from "#app/keys";
import { voiceOf } from "#app/sound";
import type { Channel } from "./mixer";

/** A neutral sound for a photo, which should not get the voice of the animal that it replaced. */
const PHOTO_VOICE = "twinkle";

/** Plays the family's recording if there is one, and else the voice of the picture, which is `:name:` or a photo. */
export function playPictureVoice(sound: Channel, picture: string | undefined, recording?: string): void {
  const name = pictureNameOf(picture ?? "");
  const voice = name ? voiceOf(name) : picture === undefined ? undefined : PHOTO_VOICE;
  if (recording) sound.playRecording(recording, voice);
  else sound.playVoice(voice);
}
