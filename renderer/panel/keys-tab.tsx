import { Check, Circle, FolderOpen, Keyboard, Play, Save, Square, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeTableProblem } from "#app/i18n";
import { isPress, KEY_CODES } from "#app/keyboard";
import { keyTableOf, rowForCharacter, rowsForLayout, type KeyRow, type TableProblem } from "#app/toy";
import { useSignalEffect, useStore } from "../store";
import { classes } from "../ui/dom";
import { Icon } from "../ui/icon";
import { captureKeys } from "./capture";
import { draftOf, rowsOf } from "./draft";
import { KeyList } from "./key-list";
import type { KeyCapture, TabProps } from "./services";
import { TryOut } from "./try-out";

interface Message {
  readonly text: string;
  /** Present, though perhaps empty, when the news is bad. */
  readonly problems?: readonly TableProblem[];
}

function Action({
  icon,
  label,
  onPress,
  isMain,
}: {
  icon: IconNode;
  label: string;
  onPress: (() => unknown) | undefined;
  isMain?: boolean;
}): JSX.Element {
  return (
    <button
      type="button"
      class={classes("button", { primary: isMain })}
      disabled={!onPress}
      onClick={onPress}
    >
      <Icon icon={icon} />
      {label}
    </button>
  );
}

export function KeysTab({ world, services, update, confirm, afterAsking }: TabProps): JSX.Element {
  const { bridge, context } = services;
  const { strings, settings } = world;
  const { keys } = strings;
  const unsaved = useStore(services.draft);
  const draft = unsaved ?? draftOf(settings.ownKeys);
  const rows = rowsOf(draft);
  const [mode, setMode] = useState<"editing" | "recording" | "trying">("editing");
  const [message, setMessage] = useState<Message>();

  useSignalEffect(
    (signal) => {
      if (mode !== "recording") return;
      const record: KeyCapture = (input, character) => {
        if (!isPress(input)) return;
        if (input.code === "Escape") return setMode("editing");
        if (!KEY_CODES.includes(input.code)) return;
        const before = services.draft.value ?? draftOf(settings.ownKeys);
        const known = before.filter(({ code }) => code === input.code);
        const fresh = draftOf([rowForCharacter(keyTableOf(world.builtInKeys), input.code, character)]);
        // The key just pressed goes to the top, where it can be seen.
        services.draft.set([
          ...(known.length > 0 ? known : fresh),
          ...before.filter(({ code }) => code !== input.code),
        ]);
      };
      captureKeys(services, record, signal);
    },
    [mode],
  );

  function adopt(ownKeys: readonly KeyRow[], text = keys.inUse(ownKeys.length)): void {
    update({ ownKeys, useOwnKeys: ownKeys.length > 0 });
    services.draft.set(undefined);
    setMode("editing");
    setMessage({ text });
  }

  async function adoptLayout(): Promise<void> {
    const layout = new Map(await navigator.keyboard.getLayoutMap().catch(() => []));
    const letters = rowsForLayout(keyTableOf(world.builtInKeys, settings.ownKeys), layout);
    if (letters.length === 0) return setMessage({ text: keys.noLayout, problems: [] });
    const table = keyTableOf(settings.ownKeys, letters);
    const onYes = (): void => adopt([...table.values()]);
    if (settings.ownKeys.every(({ code, symbol }) => table.get(code)?.symbol === symbol)) onYes();
    else confirm({ question: keys.replaceQuestion, yes: keys.replace, no: strings.panel.cancel, onYes });
  }

  async function open(): Promise<void> {
    const opened = await bridge.openKeyTable();
    if (opened && "rows" in opened) adopt(opened.rows);
    else if (opened) setMessage({ text: keys.refused(opened.file), problems: opened.problems });
  }

  async function save(table: readonly KeyRow[]): Promise<void> {
    const saved = await bridge.saveKeyTable(table);
    if (!saved) return;
    if (saved.problems.length > 0) setMessage({ text: keys.notSaved(saved.file), problems: saved.problems });
    else if (unsaved) adopt(table, keys.saved(saved.file));
    else setMessage({ text: keys.saved(saved.file) });
  }

  const isRecording = mode === "recording";
  const filled = rows && rows.length > 0 ? rows : undefined;
  const shown = isRecording ? { text: keys.recording } : message;
  return (
    <div class="keys-tab">
      <p class="help">{keys.help}</p>
      <div class="buttons">
        <Action
          icon={Keyboard}
          label={keys.useLayout}
          onPress={() => afterAsking(() => void adoptLayout())}
        />
        <Action
          icon={isRecording ? Square : Circle}
          label={isRecording ? keys.stop : keys.record}
          isMain={isRecording}
          onPress={() => {
            setMessage(undefined);
            setMode(isRecording ? "editing" : "recording");
          }}
        />
        <Action icon={FolderOpen} label={keys.open} onPress={() => afterAsking(() => void open())} />
      </div>
      {(draft.length > 0 || unsaved) && (
        <div class="buttons">
          <Action
            icon={Check}
            label={keys.keep}
            isMain
            onPress={rows && (unsaved || !settings.useOwnKeys) ? () => adopt(rows) : undefined}
          />
          <Action
            icon={Play}
            label={keys.tryIt}
            onPress={filled && (() => context.pacer.request(() => setMode("trying")))}
          />
          <Action icon={Save} label={keys.save} onPress={filled && (() => save(filled))} />
        </div>
      )}
      {shown && (
        <div
          class={classes("message", { bad: shown.problems !== undefined })}
          role={shown.problems ? "alert" : "status"}
        >
          {shown.text}
          {shown.problems?.map((problem) => (
            <p>{describeTableProblem(problem, strings)}</p>
          ))}
        </div>
      )}
      <div onPointerDown={() => setMode("editing")}>
        <KeyList
          strings={strings}
          draft={draft}
          onChange={(changed) => {
            setMessage(undefined);
            services.draft.set(changed);
          }}
        />
      </div>
      {mode === "trying" && rows && (
        <TryOut
          world={world}
          services={services}
          rows={rows}
          onEnd={() => context.pacer.request(() => setMode("editing"))}
        />
      )}
    </div>
  );
}
