import { useLayoutEffect, useState } from "preact/hooks";

export interface ReadonlyStore<Value> {
  readonly value: Value;
  /** Calls `listener` now, and after each change until `signal` aborts. */
  watch(listener: (value: Value) => void, signal?: AbortSignal): void;
}

/** A value that others can watch. */
export class Store<Value> implements ReadonlyStore<Value> {
  readonly #listeners = new Set<(value: Value) => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener(this.#value);
  }

  watch(listener: (value: Value) => void, signal?: AbortSignal): void {
    this.#listeners.add(listener);
    signal?.addEventListener("abort", () => this.#listeners.delete(listener), { once: true });
    listener(this.#value);
  }
}

/** Runs `start` with a signal that aborts when the component goes, or one of `inputs` changes. */
export function useSignalEffect(start: (signal: AbortSignal) => void, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, inputs);
}

export function useStore<Value>(store: ReadonlyStore<Value>): Value {
  const [, setSeen] = useState(store.value);
  useSignalEffect((signal) => store.watch((value) => setSeen(() => value), signal), [store]);
  return store.value;
}
