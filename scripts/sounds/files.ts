import { StbVorbis } from "stb-vorbis";
import { createOggEncoder } from "wasm-media-encoders";
import { SAMPLES, VOICE_NAMES, voiceFile, type Timbre } from "#app/sound";
import { openBank } from "./bank";
import { renderNote } from "./notes";
import { peakOf, SAMPLE_RATE } from "./signal";
import { renderVoice } from "./voices";

/** On Vorbis's scale from -1 to 10. */
const QUALITY = 3;
const HIGH_QUALITY = 8;
const HIGHEST_VOICE_PEAK = 0.6;

/** Every sound as an Ogg Vorbis file, by its name. */
export async function renderFiles(): Promise<Record<string, Uint8Array>> {
  const [bank, encoder] = await Promise.all([openBank(), createOggEncoder(), StbVorbis.ready]);

  function encode(sound: Float32Array, vbrQuality: number): Uint8Array {
    // The serial number is random unless it is given, and two builds should give the same bytes.
    encoder.configure({ channels: 1, sampleRate: SAMPLE_RATE, vbrQuality, oggSerialNo: 1 });
    // The encoder reuses its buffer, so the first part is copied before the second is asked for.
    return Buffer.concat([encoder.encode([sound]).slice(), encoder.finalize()]);
  }

  /** At the usual quality, a hiss can come out with peaks a third higher than it went in with. */
  function encodeVoice(voice: Float32Array): Uint8Array {
    const file = encode(voice, QUALITY);
    const { channels } = StbVorbis.decode(new Uint8Array(file).buffer);
    return channels.some((channel) => peakOf(channel) > HIGHEST_VOICE_PEAK)
      ? encode(voice, HIGH_QUALITY)
      : file;
  }

  const files: Record<string, Uint8Array> = {};
  for (const name of VOICE_NAMES) files[voiceFile(name)] = encodeVoice(renderVoice(name, bank));
  for (const timbre of Object.keys(SAMPLES) as Timbre[]) {
    // At the usual quality, the level of a mallet's short strike is off by up to a decibel.
    const quality = timbre === "xylophone" ? HIGH_QUALITY : QUALITY;
    for (const { file, hertz } of SAMPLES[timbre])
      files[file] = encode(renderNote(timbre, hertz, bank), quality);
  }
  return files;
}
