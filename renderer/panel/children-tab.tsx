import { UserRoundPlus } from "lucide";
import type { JSX } from "preact";
import { MAX_CHILDREN, type Child } from "#app/settings";
import { Icon } from "../ui/icon";
import { ChildCard, FACES } from "./child-card";
import { Choice } from "../ui/fields";
import type { TabProps } from "./tab-props";

const SWITCH_COUNTS = [0, 1, 2] as const;
const SCAN_TIMES_MS = [1000, 1500, 2000, 3000, 5000, 8000];

/** The id is new every time, so that nobody inherits the games of a child who was removed. */
function newChild(others: readonly Child[]): Child {
  const face = FACES.find((name) => others.every((other) => other.face !== `:${name}:`)) ?? FACES[0];
  return { id: Date.now().toString(36), face: `:${face}:` };
}

export function ChildrenTab(props: TabProps): JSX.Element {
  const { state, update } = props;
  const { children, switches, scanMs } = state.settings;
  const words = state.strings.children;
  return (
    <>
      {children.map((child, index) => (
        <ChildCard key={child.id} {...props} child={child} title={child.name || words.unnamed(index + 1)} />
      ))}
      <div class="buttons add-child">
        <button
          type="button"
          class="button"
          aria-disabled={children.length >= MAX_CHILDREN}
          onClick={() =>
            children.length >= MAX_CHILDREN || update({ children: [...children, newChild(children)] })
          }
        >
          <Icon icon={UserRoundPlus} />
          {words.add}
        </button>
        <p class="help">{words.addHelp}</p>
      </div>
      <Choice
        label={words.switches}
        help={words.switchesHelp}
        options={SWITCH_COUNTS}
        nameOf={(count) => words.switchCounts[count] ?? ""}
        value={switches}
        onChange={(count) => update({ switches: count })}
      />
      {switches === 1 && (
        <Choice
          label={words.scanTime}
          options={[...new Set([...SCAN_TIMES_MS, scanMs])].sort((first, second) => first - second)}
          nameOf={(timeMs) => (timeMs / 1000).toLocaleString(state.language)}
          value={scanMs}
          onChange={(timeMs) => update({ scanMs: timeMs })}
        />
      )}
    </>
  );
}
