import { ArchiveRestore, Redo2, Square, Undo2 } from "lucide";
import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import type { StepName } from "#app/settings";
import { isTextField } from "../ui/dom";
import { useLifetime } from "../ui/lifetime";
import { Action } from "../ui/action";
import type { TabProps } from "../services/tab-props";

function describe(verb: string, step: StepName | undefined, { undo }: Strings): string {
  return step ? `${verb}: ${undo.steps[step.what]}${step.who ? ` (${step.who})` : ""}` : verb;
}

/** Ctrl+Z acts as Z comes up, since those keys lie close together and may be the start of a slap. */
function followShortcut({ bridge }: TabProps["services"], signal: AbortSignal): void {
  let pending: "undo" | "redo" | undefined;
  function onKey({ type, key, code, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent): void {
    if (type === "keyup") {
      if (pending) void bridge[pending]();
      return void (pending = undefined);
    }
    const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
    pending =
      isZ && (ctrlKey || metaKey) && !altKey && !isTextField(target)
        ? shiftKey
          ? "redo"
          : "undo"
        : undefined;
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
}

/** The foot of the panel: Undo and Redo for every tab, the import that is under way, and what has been removed. */
export function UndoRow({
  state,
  services,
  onOpenRemoved,
}: TabProps & { readonly onOpenRemoved: () => void }): JSX.Element {
  const { bridge } = services;
  const { strings, steps, removed, language } = state;
  const { progress } = state.family;
  useLifetime((lifetime) => followShortcut(services, lifetime), []);
  return (
    <div class="buttons undo-row">
      <Action
        icon={Undo2}
        label={describe(strings.paint.undo, steps.undo, strings)}
        onPress={steps.undo && (() => bridge.undo())}
      />
      <Action
        icon={Redo2}
        label={describe(strings.undo.redo, steps.redo, strings)}
        isIconOnly
        onPress={steps.redo && (() => bridge.redo())}
      />
      <div class="buttons under-way">
        {progress && (
          <>
            <progress
              aria-label={strings.keys.working}
              value={progress.done || undefined}
              max={progress.total}
            />
            <Action icon={Square} label={strings.keys.stop} onPress={() => bridge.stopImport()} />
          </>
        )}
      </div>
      {removed.length > 0 && (
        <Action
          icon={ArchiveRestore}
          label={`${strings.undo.removed} (${removed.length.toLocaleString(language)})`}
          onPress={onOpenRemoved}
        />
      )}
    </div>
  );
}
