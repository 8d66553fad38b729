import { readFileSync } from "node:fs";
import { join } from "node:path";
import { SoundBankLoader, SpessaSynthProcessor } from "spessasynth_core";
import { ROOT } from "../root";
import { addTo, SAMPLE_RATE, samplesIn } from "./signal";
import { SOUND_BANK } from "./bank-file";

/** `key` is a MIDI key (60 is middle C), and `velocity` is from 1 to 127. */
export type BankNote = readonly [key: number, startMs: number, heldMs: number, velocity?: number];

/** `program` is a General MIDI instrument, counted from 0. `cents` tunes every note. */
export type Bank = (
  program: number,
  notes: readonly BankNote[],
  lengthMs: number,
  cents?: number,
) => Float32Array;

const CHANNEL = 0;
const USUAL_VELOCITY = 90;

/** Loads the General MIDI sound bank. Returns a function that plays notes from it, with no reverb. */
export async function openBank(): Promise<Bank> {
  const synthesiser = new SpessaSynthProcessor(SAMPLE_RATE, { effectsEnabled: false, eventsEnabled: false });
  await synthesiser.processorInitialized;
  const bytes = new Uint8Array(readFileSync(join(ROOT, SOUND_BANK)));
  synthesiser.soundBankManager.addSoundBank(SoundBankLoader.fromArrayBuffer(bytes.buffer), "main");

  function playNote([key, , heldMs, velocity = USUAL_VELOCITY]: BankNote, length: number): Float32Array {
    const block = 128;
    const [left, right] = [new Float32Array(length), new Float32Array(length)];
    synthesiser.stopAllChannels(true);
    synthesiser.noteOn(CHANNEL, key, velocity);
    for (let at = 0; at < length; at += block) {
      if (at === block * Math.ceil(samplesIn(heldMs) / block)) synthesiser.noteOff(CHANNEL, key);
      synthesiser.process(left, right, at, Math.min(block, length - at));
    }
    addTo(left, right, 0, 1);
    return left;
  }

  return (program, notes, lengthMs, cents = 0) => {
    const mix = new Float32Array(samplesIn(lengthMs));
    synthesiser.programChange(CHANNEL, program);
    synthesiser.setSystemParameter("fineTune", cents);
    for (const note of notes) {
      const start = samplesIn(note[1]);
      addTo(mix, playNote(note, mix.length - start), start, 1);
    }
    return mix;
  };
}
