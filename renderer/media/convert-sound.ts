import type { Converted } from "#app/bridge";
import { CLIP_RATE, makeClip, wavOf } from "#app/clip";

/** Room for a long silence before the five seconds that are kept. */
const MAX_HEARD_SECONDS = 60;

export async function soundFrom(file: Blob): Promise<Converted> {
  const decoded = await new OfflineAudioContext(1, 1, CLIP_RATE).decodeAudioData(await file.arrayBuffer());
  const mono = new OfflineAudioContext(1, Math.min(decoded.length, MAX_HEARD_SECONDS * CLIP_RATE), CLIP_RATE);
  const player = new AudioBufferSourceNode(mono, { buffer: decoded });
  player.connect(mono.destination);
  player.start();
  const clip = makeClip((await mono.startRendering()).getChannelData(0));
  return clip ? wavOf(clip) : "silentSound";
}
