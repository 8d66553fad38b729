import { signal } from "@preact/signals";
import { h, type FunctionComponent } from "preact";

/** A component whose code is fetched when it is first shown, so that the toy does not wait for it. */
export function loadedLater<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props>>();
  let loading: Promise<unknown> | undefined;
  return (props) => {
    loading ??= load().then((component) => (loaded.value = component));
    return loaded.value ? h(loaded.value, props) : null;
  };
}
