import { spawnSync } from "node:child_process";
import { join } from "node:path";
import type { Desktop } from "./desktop";
import { sleep, start, until } from "./processes";

export const RATE = 48_000;

/**
 * With a test on each core, Chromium's own buffer of about 20 ms runs dry. Each gap shifts the wave, and with it a note's
 * measured pitch, by up to 3%. With this much, notes come whole even beside six busy processes.
 */
const DEEP_BUFFER_MS = 100;

/**
 * A sound server whose one device can be recorded, unplugged and plugged in. Apps started afterwards use it.
 * `isTimed` leaves them their own buffer, as the benchmarks need.
 */
export async function startSound(desktop: Desktop, { isPluggedIn = true, isTimed = false } = {}) {
  const socket = join(desktop.folder, "pulse.socket");
  desktop.env.PULSE_SERVER = `unix:${socket}`;
  // The recorder keeps its own short buffer.
  const env = { ...desktop.env };
  if (!isTimed) desktop.env.PULSE_LATENCY_MSEC = String(DEEP_BUFFER_MS);
  async function startServer() {
    const options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"];
    const server = start(
      "pulseaudio",
      [...options, "-L", `module-native-protocol-unix socket=${socket} auth-anonymous=1`],
      { env },
    );
    await until("PulseAudio", () => spawnSync("pactl", ["info"], { env }).status === 0);
    return server;
  }
  let server = await startServer();

  let chunks: Buffer[] = [];
  let onChunk: ((samples: Float32Array) => void) | undefined;
  const samplesOf = (bytes: Buffer) =>
    Float32Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readFloatLE(index * 4));
  const sound = {
    async plugIn() {
      desktop.run("pactl", "load-module", "module-null-sink", `rate=${RATE}`, "format=float32le");
      chunks = [];
      const format = ["--format=float32le", `--rate=${RATE}`, "--channels=1", "--latency-msec=2"];
      const { child } = start("parec", ["--device=null.monitor", ...format], { env });
      child
        .stdout!.removeAllListeners("data")
        .on("data", (chunk) => (onChunk ? onChunk(samplesOf(chunk)) : chunks.push(chunk)));
      // The device starts with two seconds of latency.
      await until("the recording to start", () => chunks.length > 20);
    },
    unplug: () => desktop.run("pactl", "unload-module", "module-null-sink"),
    async restartServer() {
      await server.stop();
      server = await startServer();
      await sound.plugIn();
    },
    /** What is heard from before `act` until its notes have died away. */
    async record(act: () => Promise<unknown>) {
      chunks = [];
      await sleep(50);
      await act();
      await sleep(800 + DEEP_BUFFER_MS);
      return samplesOf(Buffer.concat(chunks));
    },
    /** Waits until nothing has sounded for a fifth of a second. */
    async untilQuiet() {
      chunks = [];
      await until("silence", () => {
        const heard = samplesOf(Buffer.concat(chunks));
        return heard.length > RATE / 5 && peakOf(heard.subarray(-RATE / 5)) < 0.0002;
      });
    },
    listen: (listener: typeof onChunk) => (onChunk = listener),
  };
  if (isPluggedIn) await sound.plugIn();
  return sound;
}

export const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The RMS level of the loudest 50 ms. */
export function loudestOf(samples: Float32Array) {
  const length = RATE / 20;
  let loudest = 0;
  for (let at = 0; at + length <= samples.length; at += length / 4) {
    loudest = Math.max(
      loudest,
      Math.sqrt(samples.subarray(at, at + length).reduce((sum, sample) => sum + sample * sample, 0) / length),
    );
  }
  return loudest;
}

/** Each stretch of sound, as indexes. A tenth of a second of quiet parts one from the next. */
export function soundsIn(samples: Float32Array) {
  const threshold = peakOf(samples) / 100;
  const sounds: { from: number; to: number }[] = [];
  samples.forEach((sample, at) => {
    if (Math.abs(sample) <= threshold) return;
    if (at - (sounds.at(-1)?.to ?? -Infinity) > RATE / 10) sounds.push({ from: at, to: at });
    else sounds.at(-1)!.to = at;
  });
  return sounds;
}

function firstNoteOf(samples: Float32Array) {
  const onset = samples.findIndex((sample) => Math.abs(sample) > 0.002);
  const note = samples.subarray(onset, onset + RATE * 0.16);
  return note.map((sample, index) => sample * Math.sin((Math.PI * index) / note.length) ** 2);
}

/** Goertzel's algorithm. */
function strengthIn(note: Float32Array, hertz: number) {
  const factor = 2 * Math.cos((2 * Math.PI * hertz) / RATE);
  let [last, before] = [0, 0];
  for (const sample of note) {
    const next = sample + factor * last - before;
    before = last;
    last = next;
  }
  return Math.sqrt(last ** 2 + before ** 2 - factor * last * before);
}

/** How strong one frequency is in the first note of a recording. */
export const strengthAt = (samples: Float32Array, hertz: number) => strengthIn(firstNoteOf(samples), hertz);

export function pitchOf(samples: Float32Array, highestHertz = 2400) {
  const note = firstNoteOf(samples);
  const candidates = Array.from(
    { length: Math.log(highestHertz / 90) / Math.log(1.003) },
    (_, step) => 90 * 1.003 ** step,
  );
  const strengths = candidates.map((hertz) => strengthIn(note, hertz));
  return candidates[strengths.indexOf(Math.max(...strengths))];
}
