import type { Converted } from "#app/bridge";
import { messageOf } from "../errors";
import type { Log } from "../log";
import { HiddenPage } from "./hidden-page";
import { UNUSABLE, type MediaSource } from "./source";

/** Long enough to serve the next file of a pack. */
const IDLE_MS = 2000;

/** A job that uses more memory is stopped. A header does not always show the cost, as with a huge progressive JPEG. */
const MAX_JOB_MIB = 480;
/** Main holds the file, and so does the store of blobs from which the page reads it. */
const COPIES_OUTSIDE_PAGE = 2;
const MEMORY_CHECK_MS = 20;
/** A page that a large file has left this full is not used for the next. */
const MAX_LEFT_OVER_MIB = 250;

/** Makes our copy of a picture or a sound. Its caller sends one at a time. */
export function createConverter(pageFolder: string, log: Log): (source: MediaSource) => Promise<Converted> {
  let page: HiddenPage | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  function close(): void {
    page?.close();
    page = undefined;
  }
  return async (source) => {
    clearTimeout(idleTimer);
    let isOutOfMemory = false;
    const memoryTimer = setInterval(() => {
      if (isOutOfMemory || !page) return;
      if (page.memoryMiB + (COPIES_OUTSIDE_PAGE * page.source.length) / 2 ** 20 <= MAX_JOB_MIB) return;
      isOutOfMemory = true;
      page.kill();
    }, MEMORY_CHECK_MS);
    try {
      page ??= new HiddenPage("converter", pageFolder);
      page.source = source.bytes;
      const converted = await page.run(source.kind);
      if (page.memoryMiB > MAX_LEFT_OVER_MIB) close();
      return converted;
    } catch (error) {
      log.warn(
        `A ${source.kind} could not be converted: ${isOutOfMemory ? "out of memory" : messageOf(error)}`,
      );
      close();
      return isOutOfMemory ? "outOfMemory" : UNUSABLE[source.kind];
    } finally {
      clearInterval(memoryTimer);
      idleTimer = setTimeout(close, IDLE_MS);
    }
  };
}
