import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isPress } from "#app/keyboard";
import { keyTableOf, type KeyRow } from "#app/toy";
import { ACTIVITIES } from "../activities";
import { Store, useSignalEffect } from "../store";
import { captureKeys } from "./capture";
import type { TabProps } from "./services";

type Props = Pick<TabProps, "world" | "services"> & {
  readonly rows: readonly KeyRow[];
  readonly onEnd: () => void;
};

/** The real toy, over the panel, with a table that is not saved yet. */
export function TryOut({ world, services, rows, onEnd }: Props): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  useSignalEffect((signal) => {
    if (!stage.current) return;
    const trial = new Store({ ...world, keyTable: keyTableOf(world.builtInKeys, rows) });
    const onKey = ACTIVITIES.toy.mount(stage.current, { ...services.context, world: trial }, signal);
    captureKeys(
      services,
      (input) => (input.code === "Escape" ? isPress(input) && onEnd() : onKey(input)),
      signal,
    );
  }, []);
  return (
    <div class="try-out">
      <div class="screen" ref={stage} />
      <button type="button" class="button" onClick={onEnd}>
        {world.strings.keys.trying}
      </button>
    </div>
  );
}
