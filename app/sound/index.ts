export {
  frequencyHz,
  INSTRUMENTS,
  LULLABY,
  noteOfKey,
  pentatonicNote,
  pentatonicTune,
  sampleOf,
  SCALES,
  type Instrument,
  type Scale,
  type Tune,
} from "./music";
export { SAMPLES, type Sample, type Timbre } from "./samples";
export { FIRST_SONG, MIDDLE_C, SONGS, stepSong, type SongPlace } from "./songs";
export {
  chooseVoice,
  phraseOf,
  phrasesFor,
  voicesOf,
  wishFor,
  type Phrase,
  type Voice,
  type WordLanguages,
} from "./speech";
export { stepTurns, type Turns } from "./turns";
export { VOICE_NAMES, voiceFile, voiceOf, type VoiceName } from "./voices";
export {
  audibleSteps,
  NO_VOLUME_KEY,
  PARENTS_LEVEL,
  quietened,
  stepQuiet,
  stepVolumeKey,
  VOLUME_ACTIONS,
  VOLUME_KEY_WAIT_MS,
  VOLUME_STEPS,
  type Quiet,
  type VolumeAction,
} from "./volume-keys";
