/** The script of the hidden page in which main has pictures and sounds decoded, and the microphone heard. */
import type { ConverterPage } from "#app/bridge";
import { MAX_CLIP_SECONDS } from "#app/clip";
import { pictureFrom } from "./convert-picture";
import { soundFrom } from "./convert-sound";

const source = async (): Promise<Blob> => (await fetch("source", { cache: "no-store" })).blob();

let recorder: MediaRecorder | undefined;
let recording = Promise.resolve(new Blob());

const converter: ConverterPage = {
  picture: async () => pictureFrom(await source()),
  sound: async () => soundFrom(await source()),
  async listen() {
    try {
      recorder = new MediaRecorder(
        await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: false } }),
      );
    } catch (error) {
      return error instanceof Error && error.name === "NotAllowedError"
        ? "microphoneRefused"
        : "noMicrophone";
    }
    const started = recorder;
    recording = new Promise((resolve) =>
      started.addEventListener("dataavailable", ({ data }) => resolve(data)),
    );
    started.start();
    setTimeout(converter.stop, MAX_CLIP_SECONDS * 1000);
    return undefined;
  },
  stop() {
    recorder?.stop();
    recorder?.stream.getTracks().forEach((track) => track.stop());
  },
  recording: async () => soundFrom(await recording),
};

Object.assign(globalThis, { converter });
