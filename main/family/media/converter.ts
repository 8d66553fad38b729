import type { Converted } from "#app/bridge";
import { messageOf } from "../../base/errors";
import type { Log } from "../../base/log";
import { isCutOff, pictureHeader } from "./check-source";
import { HiddenPage } from "./hidden-page";
import { UNUSABLE, type MediaKind, type MediaSource } from "../../storage/media-source";

/** Long enough to serve the next file of a pack. */
const IDLE_MS = 2000;

/** A job that uses more memory is stopped. A header does not always show the cost, as with a huge progressive JPEG. */
const MAX_JOB_MIB = 480;
/** Main holds the file, and so does the store of blobs from which the page reads it. */
const COPIES_OUTSIDE_PAGE = 2;
/** Each check costs processor time, and an ordinary photo is far from the limit. */
const MEMORY_CHECK_MS = { ordinary: 500, other: 20 };
/** A page that a large file has left this full is not used for the next. */
const MAX_LEFT_OVER_MIB = 250;
/** Nor is one that has read this much, since Chromium may keep each file until the page has gone. */
const MAX_BYTES_READ = 120_000_000;

/** Ordinary photos are converted two at a time. Any other file has the page to itself. */
const PHOTOS_AT_ONCE = 2;
const MAX_ORDINARY_BYTES = 15_000_000;
const MAX_ORDINARY_PIXELS = 25_000_000;

function isOrdinaryPhoto(bytes: Uint8Array): boolean {
  const { type, width = 0, height = 0 } = pictureHeader(bytes) ?? {};
  return type === "jpg" && bytes.length <= MAX_ORDINARY_BYTES && width * height <= MAX_ORDINARY_PIXELS;
}

/** Makes our copy of a picture or a sound. Files may be sent at any time, and are started in that order. */
export function createConverter(pageFolder: string, log: Log): (source: MediaSource) => Promise<Converted> {
  let page: HiddenPage | undefined;
  /** A decoder that has thrown may be in no state for the next file. */
  let hasThrown = false;
  let bytesRead = 0;
  let idleTimer: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  const running = new Set<Promise<unknown>>();

  function close(): void {
    page?.close();
    page = undefined;
    hasThrown = false;
    bytesRead = 0;
  }

  async function convertIn(used: HiddenPage, kind: MediaKind, bytes: Uint8Array): Promise<Converted> {
    let isOutOfMemory = false;
    const memoryTimer = setInterval(
      () => {
        if (isOutOfMemory || used.memoryMiB + (COPIES_OUTSIDE_PAGE * bytes.length) / 2 ** 20 <= MAX_JOB_MIB)
          return;
        isOutOfMemory = true;
        used.kill();
      },
      MEMORY_CHECK_MS[isOrdinaryPhoto(bytes) ? "ordinary" : "other"],
    );
    try {
      return await used.run(kind, bytes);
    } catch (error) {
      log.warn(`A ${kind} could not be converted: ${isOutOfMemory ? "out of memory" : messageOf(error)}`);
      hasThrown = true;
      if (isOutOfMemory) return "outOfMemory";
      return isCutOff(bytes) ? "damagedFile" : UNUSABLE[kind];
    } finally {
      clearInterval(memoryTimer);
    }
  }

  /** Waits for room in the page, and starts the job. The queue goes on when another job may join it. */
  async function start(
    source: MediaSource,
    mayShare: boolean,
    onEnd: (result: Converted, mayRetry: boolean) => void,
  ): Promise<void> {
    while (running.size >= PHOTOS_AT_ONCE) await Promise.race(running);
    const { kind, bytes } = source;
    const shares = mayShare && isOrdinaryPhoto(bytes);
    const isSpent = (): boolean =>
      !!page && (hasThrown || bytesRead > MAX_BYTES_READ || page.memoryMiB > MAX_LEFT_OVER_MIB);
    if (!shares || isSpent()) await Promise.all(running);
    // The memory may have grown since it was read, and a page is never closed under a job.
    if (running.size === 0 && isSpent()) close();
    clearTimeout(idleTimer);
    const used = (page ??= new HiddenPage("converter", pageFolder));
    bytesRead += bytes.length;
    const job = convertIn(used, kind, bytes).then((result) => {
      running.delete(job);
      if (running.size === 0) idleTimer = setTimeout(close, IDLE_MS);
      onEnd(result, shares && used.hasFailed);
    });
    running.add(job);
    if (!shares) await job;
  }

  /** A page that died may have been killed by the other photo in it, so each is tried again alone. */
  function convert(source: MediaSource, mayShare: boolean): Promise<Converted> {
    return new Promise((resolve) => {
      queue = queue
        .then(() =>
          start(source, mayShare, (result, mayRetry) => resolve(mayRetry ? convert(source, false) : result)),
        )
        .catch((error) => {
          log.warn(`A ${source.kind} could not be read: ${messageOf(error)}`);
          resolve("unreadableFile");
        });
    });
  }
  return (source) => convert(source, true);
}
