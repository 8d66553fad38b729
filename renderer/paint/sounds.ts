import { noteOfKey, pentatonicNote, pentatonicTune } from "#app/sound";
import { PAINTS, type EaselEffect } from "#app/paint";
import type { ActivityContext } from "../activity/activity";
import { playPictureVoice } from "../sound/picture-voice";
import { POT_PICTURES } from "./colours";
import type { KeyStamps } from "./key-stamps";

const TUNES = {
  undo: pentatonicTune(80, [5, 3]),
  turnPage: pentatonicTune(65, [3, 5, 7, 8, 10]),
  showWall: pentatonicTune(90, [5, 8]),
};

/** Everything in Paint plays the harp, in the pentatonic scale, so whatever sounds together sounds well. */
export function playEffect({ sound }: ActivityContext, effect: EaselEffect, keys: KeyStamps): void {
  switch (effect.type) {
    case "note":
      return sound.play(effect.note, "harp");
    case "stamped": {
      const { code, design, hasVoice } = effect;
      sound.play(noteOfKey(code, "pentatonic"), "harp");
      if (hasVoice)
        playPictureVoice(sound, "picture" in design ? design.picture : undefined, keys.rowOf(code).sound);
      return;
    }
    case "pot":
      sound.play(pentatonicNote(2 + PAINTS.indexOf(effect.paint)), "harp");
      return playPictureVoice(sound, `:${POT_PICTURES[effect.paint]}:`);
    case "hangCopy":
      return;
    default:
      return sound.playTune(TUNES[effect.type], "harp");
  }
}
