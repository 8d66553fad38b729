import { IS_LINUX } from "../ui/platform";

/** The limiter leaves anything below its knee untouched, and bends the rest towards its ceiling. */
const LIMITER = { knee: 0.6, ceiling: 0.78 };
/** A wave shaper takes input only from -1 to 1, so the mix is scaled down by this to fit. */
const HEADROOM = 4;

function limiterCurve(): Float32Array<ArrayBuffer> {
  const points = 2049;
  const { knee, ceiling } = LIMITER;
  const bend = ceiling - knee;
  return Float32Array.from({ length: points }, (_, index) => {
    const input = ((2 * index) / (points - 1) - 1) * HEADROOM;
    const excess = Math.abs(input) - knee;
    return excess <= 0 ? input : Math.sign(input) * (knee + bend * Math.tanh(excess / bend));
  });
}

/** Everything goes into `mix`, notes by way of `notes`. It leaves through a limiter, at the parent's volume. */
export interface Output {
  readonly context: AudioContext;
  readonly notes: GainNode;
  readonly mix: GainNode;
  readonly volume: GainNode;
}

/**
 * With no device, Chromium plays into a stand-in, reports no error and never looks again. The stand-in always has
 * this format. A real device may have it too, so the list of devices decides.
 */
export async function lacksDevice({ context }: Output): Promise<boolean> {
  if (context.sampleRate !== 44_100 || context.baseLatency !== 0.01) return false;
  // Linux lists a default device even while there is no sound server.
  if (IS_LINUX) return true;
  const devices = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  return devices.every(({ kind }) => kind !== "audiooutput");
}

/** The limiter is a fixed curve rather than a compressor, which would add delay and could be overrun. */
export function openOutput(gain: number): Output {
  const context = new AudioContext({ latencyHint: "interactive" });
  const notes = new GainNode(context);
  const mix = new GainNode(context, { gain: 1 / HEADROOM });
  const volume = new GainNode(context, { gain });
  notes
    .connect(mix)
    .connect(new WaveShaperNode(context, { curve: limiterCurve() }))
    .connect(volume)
    .connect(context.destination);
  return { context, notes, mix, volume };
}

/** A time constant. Every change of level is a curve from wherever the level is, so nothing clicks. */
export const QUICK_FADE_S = 0.012;
/** Seven time constants bring a level down by 60 dB. */
const SILENT_AFTER = 7;

/** Fades `envelope` to silence from `atS` on, and then stops its sources. */
export function fadeOut(
  envelope: GainNode,
  sources: readonly AudioScheduledSourceNode[],
  atS: number,
  fadeS: number,
): void {
  envelope.gain.cancelAndHoldAtTime(atS).setTargetAtTime(0, atS, fadeS);
  for (const source of sources) source.stop(atS + SILENT_AFTER * fadeS);
}
