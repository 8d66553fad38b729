import { signal } from "@preact/signals-core";
import type { MicrophoneProblem, Recording } from "#app/bridge";
import { MAX_CLIP_SECONDS } from "#app/family";
import type { Recorder } from "./media/recorder";

/** One recording at a time, and what the panel shows of it. */
export class VoiceRecording {
  readonly shown = signal<Recording>();
  readonly #recorder: Pick<Recorder, "record">;
  #microphone = new AbortController();

  constructor(recorder: Pick<Recorder, "record">) {
    this.#recorder = recorder;
  }

  /** `id` is the person whose voice it is. */
  async record(id: string): Promise<Uint8Array | MicrophoneProblem> {
    this.stop();
    const microphone = (this.#microphone = new AbortController());
    const show = (recording: Recording | undefined): void => {
      if (this.#microphone === microphone) this.shown.value = recording;
    };
    let startMs: number | undefined;
    show({ id });
    const recorded = await this.#recorder.record(microphone.signal, (level) => {
      startMs ??= performance.now();
      const secondsLeft = Math.max(0, Math.ceil(MAX_CLIP_SECONDS - (performance.now() - startMs) / 1000));
      show({ id, heard: { level, secondsLeft } });
    });
    show(undefined);
    return recorded;
  }

  /** What has been said so far is kept. */
  stop(): void {
    this.#microphone.abort();
  }
}
