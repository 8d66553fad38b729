import koffi from "koffi";

const CLOCK_MONOTONIC = 1;
const SIGEV_THREAD = 2;
/** `struct sigevent` and `struct itimerspec`, on a 64-bit system. */
const EVENT = { bytes: 64, value: 0, notify: 12, procedure: 16 };
const TIMES = { bytes: 32, firstSeconds: 16 };

/**
 * Chromium's own exit waits for its threads, one of which may be stuck on a service of the desktop's, and by
 * then no JavaScript runs. So the C library is asked to call `_exit(exitCode)` from a thread of its own.
 */
export function exitAfter(seconds: number, exitCode: number): void {
  const libc = koffi.load("libc.so.6");
  const event = Buffer.alloc(EVENT.bytes);
  event.writeInt32LE(exitCode, EVENT.value);
  event.writeInt32LE(SIGEV_THREAD, EVENT.notify);
  koffi.encode(event, EVENT.procedure, "void *", libc.symbol("_exit", "void"));
  const times = Buffer.alloc(TIMES.bytes);
  times.writeBigInt64LE(BigInt(seconds), TIMES.firstSeconds);

  const rt = koffi.load("librt.so.1");
  const timer: [unknown] = [null];
  const failed: unknown =
    rt.func("int timer_create(int, void *, _Out_ void **)")(CLOCK_MONOTONIC, event, timer) ||
    rt.func("int timer_settime(void *, int, void *, void *)")(timer[0], 0, times, null);
  if (failed) throw new Error(`The exit timer could not be set (errno ${koffi.errno()})`);
}
