export { SAMPLES, type Sample, type Timbre } from "./samples";
export { VOICE_NAMES, voiceFile, voiceOf, type VoiceName } from "./voices";
export { stepTurns, type Turns } from "./turns";
