/** Playing a sound at another rate interpolates between its samples, which is cleaner the more there are. */
const DECODED_RATE = 48_000;

/** Needs no device, and the result outlives any. */
export function decode(bytes: ArrayBuffer): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, DECODED_RATE).decodeAudioData(bytes);
}

/** Decoded sounds, of which the most recently used are kept. */
export class SoundFiles {
  readonly #mostKept: number;
  readonly #kept = new Map<string, { readonly loading: Promise<AudioBuffer>; buffer?: AudioBuffer }>();

  constructor(mostKept: number) {
    this.#mostKept = mostKept;
  }

  /** Rejects if the file is missing or damaged. A failure is not kept, since the file may be added again. */
  load(url: string): Promise<AudioBuffer> {
    const kept = this.#kept;
    const file = kept.get(url) ?? {
      loading: fetch(url).then(async (reply) => decode(await reply.arrayBuffer())),
    };
    if (!kept.delete(url)) {
      file.loading.then(
        (buffer) => (file.buffer = buffer),
        () => kept.delete(url),
      );
    }
    kept.set(url, file);
    const [oldest = url] = kept.keys();
    if (kept.size > this.#mostKept) kept.delete(oldest);
    return file.loading;
  }

  ifLoaded(url: string): AudioBuffer | undefined {
    return this.#kept.get(url)?.buffer;
  }
}
