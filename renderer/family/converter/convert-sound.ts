import type { Converted } from "#app/bridge";
import { CLIP_RATE, isSameClip, makeClip, startOfSound, wavOf } from "#app/family";

/** Room for a long silence before the five seconds that are kept. */
const MAX_HEARD_SECONDS = 60;
/** For a file that does not say how long it is. At a voice message's 16 kbit/s, this is a minute. */
const BLIND_STEP_BYTES = 120_000;

/** Decodes nothing. Rejects if Chromium cannot play the file. */
function secondsOf(file: Blob): Promise<number> {
  const address = URL.createObjectURL(file);
  const player = Object.assign(new Audio(), { preload: "metadata", src: address });
  return new Promise<number>((resolve, reject) => {
    player.addEventListener("loadedmetadata", () => resolve(player.duration));
    player.addEventListener("error", () => reject(new Error(player.error?.message)));
  }).finally(() => {
    player.removeAttribute("src");
    player.load();
    URL.revokeObjectURL(address);
  });
}

/** Chromium decodes all that it is given, so it is given more and more of the file until that is enough. */
async function decodeStart(file: Blob): Promise<AudioBuffer> {
  const decode = async (part: Blob): Promise<AudioBuffer> =>
    new OfflineAudioContext(1, 1, CLIP_RATE).decodeAudioData(await part.arrayBuffer());
  if (file.size <= BLIND_STEP_BYTES) return decode(file);
  const seconds = await secondsOf(file);
  const share = (MAX_HEARD_SECONDS * 1.1) / seconds;
  const step = Math.max(BLIND_STEP_BYTES, Math.ceil(file.size * share));
  const read = async (from: number, to: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(from, to).arrayBuffer());
  for (let length = step; length < file.size; length += step) {
    const parts = await startOfSound(read, file.size, length);
    const start = new Blob(parts.map((part) => ("from" in part ? file.slice(part.from, part.to) : part)));
    // The first part may hold nothing but an album's cover.
    const decoded = await decode(start).catch(() => undefined);
    if (decoded && decoded.duration >= MAX_HEARD_SECONDS) return decoded;
  }
  return decode(file);
}

export async function soundFrom(file: Blob): Promise<Converted> {
  const decoded = await decodeStart(file);
  const mono = new OfflineAudioContext(1, Math.min(decoded.length, MAX_HEARD_SECONDS * CLIP_RATE), CLIP_RATE);
  const player = new AudioBufferSourceNode(mono, { buffer: decoded });
  player.connect(mono.destination);
  player.start();
  const clip = makeClip((await mono.startRendering()).getChannelData(0));
  if (!clip) return "silentSound";
  const copy = wavOf(clip);
  // One of our own copies stays as it is, so that it is known again by its bytes.
  const given = file.size < 2 * copy.length ? new Uint8Array(await file.arrayBuffer()) : undefined;
  return given && isSameClip(given, copy) ? given : copy;
}
