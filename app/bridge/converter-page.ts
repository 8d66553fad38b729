import type { MediaProblemKind } from "#app/keys";

export type MicrophoneProblem = "noMicrophone" | "microphoneRefused" | "heardNothing";

/** The bytes of our copy, or why there is none. */
export type Converted = Uint8Array | MediaProblemKind;

/** What main can ask of the hidden page that decodes media. A job throws if its file cannot be decoded. */
export interface ConverterPage {
  readonly picture: (address: string) => Promise<Converted>;
  readonly sound: (address: string) => Promise<Converted>;
  readonly listen: () => Promise<MicrophoneProblem | undefined>;
  readonly stop: () => void;
  readonly recording: () => Promise<Converted>;
}

export interface HiddenPageJobs extends ConverterPage {
  /** The microphone's next level, from 0 to 1. `undefined` once the recording has ended. */
  readonly level: () => Promise<number | undefined>;
}
