import type { KeyInput } from "#app/input";
import type { LockState } from "#app/kiosk";

/** From the lock's thread to main. `requestNumber` says which request a report answers. */
export type ThreadReport =
  | { readonly type: "state"; readonly requestNumber: number; readonly state: LockState }
  | { readonly type: "released"; readonly requestNumber: number }
  | { readonly type: "key"; readonly input: KeyInput; readonly isSwallowed: boolean }
  | { readonly type: "fault"; readonly message: string };

export const HEARTBEAT_MS = 500;

const SLOTS = {
  heartbeat: 0,
  window: 1,
  requestNumber: 2,
  isObserving: 3,
  isStopping: 4,
  isLockOnly: 5,
  isTyping: 6,
} as const;
type Slot = keyof typeof SLOTS;

/**
 * From main to the lock's thread. It is shared memory rather than messages because a thread inside
 * a Win32 message pump never returns to its event loop. A `window` of 0 means "let go".
 */
export class SharedState {
  readonly buffer: SharedArrayBuffer;
  readonly #slots: BigInt64Array;

  constructor(buffer = new SharedArrayBuffer(Object.keys(SLOTS).length * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.buffer = buffer;
    this.#slots = new BigInt64Array(buffer);
  }

  get(slot: Slot): bigint {
    return Atomics.load(this.#slots, SLOTS[slot]);
  }

  set(slot: Slot, value: bigint | boolean): void {
    Atomics.store(this.#slots, SLOTS[slot], BigInt(value));
  }

  increment(slot: Slot): number {
    return Number(Atomics.add(this.#slots, SLOTS[slot], 1n)) + 1;
  }
}
