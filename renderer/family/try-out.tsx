import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isPressed } from "#app/input";
import { keyTableOf, type KeyRow } from "#app/keys";
import { mount as mountToy } from "../toy/activity";
import { activityContext } from "../activity/context";
import { useLifetime } from "../ui/lifetime";
import type { TabProps } from "../services/tab-props";

type Props = Pick<TabProps, "state" | "services"> & {
  readonly rows: readonly KeyRow[];
  readonly onEnd: () => void;
};

/** The real toy, over the panel, with the family's keys whether or not they are in use. */
export function TryOut({ state, services, rows, onEnd }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLifetime((lifetime) => {
    if (!root.current) return;
    const trial = computed(() => {
      const now = services.state.value;
      return { ...now, keyTable: keyTableOf([...now.printedKeys.values()], rows) };
    });
    const context = activityContext({ ...services, state: trial }, "toy", signal(false), lifetime);
    void Promise.resolve(mountToy(root.current, context)).then((play) =>
      services.captureInput(
        (input) => (isPressed(input) && input.code === "Escape" ? onEnd() : play(input)),
        lifetime,
      ),
    );
  }, []);
  return (
    <div class="try-out" data-takes-keys="keyPicker">
      <div class="screen" ref={root} />
      <button type="button" class="button" onClick={onEnd}>
        {state.strings.keys.trying}
      </button>
    </div>
  );
}
