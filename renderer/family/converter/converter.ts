/** The script of the hidden page, which decodes pictures and sounds and records the microphone for main. */
import type { HiddenPageJobs } from "#app/bridge";
import { pictureFrom } from "./convert-picture";
import { soundFrom } from "./convert-sound";
import { Microphone } from "./microphone";

const source = async (address: string): Promise<Blob> => (await fetch(address, { cache: "no-store" })).blob();

let microphone: Microphone | undefined;

const converter: HiddenPageJobs = {
  picture: async (address) => pictureFrom(await source(address)),
  sound: async (address) => soundFrom(await source(address)),
  async listen() {
    const opened = await Microphone.open();
    if (typeof opened === "string") return opened;
    microphone = opened;
    return undefined;
  },
  level: async () => microphone?.nextLevel(),
  stop: () => microphone?.stop(),
  recording: async () => (microphone ? soundFrom(await microphone.recording) : "silentSound"),
};

Object.assign(globalThis, { converter });
