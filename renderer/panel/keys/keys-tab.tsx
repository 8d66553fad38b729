import "./keys.css";
import { Check, Circle, Play, Square } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeTableProblem, type Strings } from "#app/i18n";
import { isPressed, type Input } from "#app/input";
import { KEY_CODES } from "#app/keyboard";
import { keyTableOf, rowForCharacter } from "#app/toy";
import { classes } from "../../ui/dom";
import { onEnd, useLifetime } from "../../ui/lifetime";
import type { TabProps } from "../tab-props";
import { Action } from "./action";
import { KeyEditor } from "./key-editor";
import { Keyboard } from "./keyboard";
import { legendOf } from "./keyboard-layout";
import { message, type Message } from "./message";
import { importProgress, TableButtons } from "./table-buttons";
import { TryOut } from "./try-out";
import { adoptRows, editedRows, ifMayReplace, putRow, unsavedKeys } from "./unsaved";

function Status({
  strings,
  shown,
}: {
  readonly strings: Strings;
  readonly shown: Message | undefined;
}): JSX.Element {
  const alert = useRef<HTMLDivElement>(null);
  useLifetime(() => alert.current?.scrollIntoView({ block: "nearest" }), [shown]);
  if (importProgress.value !== undefined)
    return <progress aria-label={strings.keys.open} value={importProgress.value} />;
  if (!shown?.problems)
    return (
      <p class={classes("", { help: !shown, message: !!shown })} role="status">
        {shown?.text ?? strings.keys.help}
      </p>
    );
  return (
    <div class="message bad" role="alert" ref={alert}>
      {shown.text}
      {shown.problems.map((problem) => (
        <p>{describeTableProblem(problem, strings)}</p>
      ))}
    </div>
  );
}

export function KeysTab(props: TabProps): JSX.Element {
  const { state, services } = props;
  const { strings, settings, printedKeys } = state;
  const { keys } = strings;
  const rows = editedRows(services);
  const [selected, setSelected] = useState("KeyM");
  const [mode, setMode] = useState<"editing" | "recording" | "trying">("editing");
  const isRecording = mode === "recording";
  useLifetime((lifetime) => onEnd(lifetime, () => (message.value = undefined)), []);

  function record(input: Input): void {
    if (!isPressed(input) || !KEY_CODES.includes(input.code)) return;
    if (input.code === "Escape") return setMode("editing");
    const table = keyTableOf([...printedKeys.values()], editedRows(services));
    putRow(services, rowForCharacter(table, input.code, input.key ?? ""));
    setSelected(input.code);
  }
  useLifetime(
    (lifetime) => (isRecording ? services.captureInput(record, lifetime) : undefined),
    [isRecording],
  );

  async function adopt(): Promise<void> {
    setMode("editing");
    await adoptRows(services, rows);
    message.value = rows.length > 0 ? { text: keys.inUse(rows.length) } : undefined;
  }

  const canAdopt = unsavedKeys.value !== undefined || (rows.length > 0 && !settings.useOwnKeys);
  return (
    <div class="keys-tab" data-takes-keys={isRecording ? "recorder" : "keyPicker"}>
      <div class="keys-head">
        <Status strings={strings} shown={isRecording ? { text: keys.recording } : message.value} />
        <Action
          icon={Check}
          label={keys.saveChanges}
          isMain
          onPress={canAdopt && (() => ifMayReplace(props, () => void adopt()))}
        />
      </div>
      <div class="keys-body" onPointerDown={() => setMode("editing")}>
        <Keyboard
          label={keys.keyboard}
          own={keyTableOf(rows)}
          selected={selected}
          legendOf={(code) => legendOf(code, printedKeys, strings.keyNames.Space)}
          onSelect={setSelected}
        />
        <KeyEditor state={state} services={services} code={selected} />
      </div>
      <div class="buttons">
        <Action
          icon={Play}
          label={keys.tryIt}
          onPress={() => services.pacer.request(() => setMode("trying"))}
        />
        <Action
          icon={isRecording ? Square : Circle}
          label={isRecording ? keys.stop : keys.record}
          isMain={isRecording}
          onPress={() => setMode(isRecording ? "editing" : "recording")}
        />
        <TableButtons {...props} />
      </div>
      {mode === "trying" && (
        <TryOut
          state={state}
          services={services}
          rows={rows}
          onEnd={() => services.pacer.request(() => setMode("editing"))}
        />
      )}
    </div>
  );
}
