import type { MicrophoneProblem } from "#app/bridge";
import { MAX_CLIP_SECONDS } from "#app/family";

const LEVEL_GAP_MS = 100;
/** The level is 0 this far below the loudest sound that the microphone can take. */
const LEVEL_RANGE_DB = 50;
/** About the samples between two levels, so that no short sound is missed. */
const LEVEL_SAMPLES = 4096;

/** One recording, which ends by itself when it is as long as a key's sound may be. */
export class Microphone {
  readonly recording: Promise<Blob>;
  readonly #recorder: MediaRecorder;
  readonly #analyser: AnalyserNode;

  static async open(): Promise<Microphone | MicrophoneProblem> {
    try {
      return new Microphone(
        await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: false } }),
      );
    } catch (error) {
      return error instanceof Error && error.name === "NotAllowedError"
        ? "microphoneRefused"
        : "noMicrophone";
    }
  }

  private constructor(stream: MediaStream) {
    const context = new AudioContext();
    this.#analyser = new AnalyserNode(context, { fftSize: LEVEL_SAMPLES });
    context.createMediaStreamSource(stream).connect(this.#analyser);
    this.#recorder = new MediaRecorder(stream);
    this.recording = new Promise((resolve) =>
      this.#recorder.addEventListener("dataavailable", ({ data }) => resolve(data)),
    );
    this.#recorder.start();
    setTimeout(() => this.stop(), MAX_CLIP_SECONDS * 1000);
  }

  /** Listens for a moment, and gives a level from 0 to 1. `undefined` once the recording has ended. */
  async nextLevel(): Promise<number | undefined> {
    await new Promise((resolve) => setTimeout(resolve, LEVEL_GAP_MS));
    if (this.#recorder.state === "inactive") return undefined;
    const samples = new Float32Array(LEVEL_SAMPLES);
    this.#analyser.getFloatTimeDomainData(samples);
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return Math.min(1, Math.max(0, 1 + (20 * Math.log10(peak)) / LEVEL_RANGE_DB));
  }

  stop(): void {
    this.#recorder.stop();
    for (const track of this.#recorder.stream.getTracks()) track.stop();
  }
}
