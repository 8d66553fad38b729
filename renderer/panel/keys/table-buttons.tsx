import { signal } from "@preact/signals";
import { FolderOpen, Save, Trash2 } from "lucide";
import type { JSX } from "preact";
import type { FileOutcome } from "#app/bridge";
import type { KeyRow, TableProblem, TableReading } from "#app/toy";
import { useLifetime } from "../../ui/lifetime";
import type { TabProps } from "../tab-props";
import { Action } from "./action";
import { message } from "./message";
import { adoptRows, editedRows, unsavedKeys } from "./unsaved";

const PROGRESS_GAP_MS = 200;

/** From 0 to 1 while a pack is being read. */
export const importProgress = signal<number>();
/** A long import may end after the panel has closed, and then waits here for the tab. */
const opened = signal<FileOutcome<TableReading>>(null);

export function TableButtons({ state, services, confirm }: TabProps): JSX.Element {
  const { bridge } = services;
  const { keys, panel } = state.strings;
  const rows = editedRows(services);

  async function adopt(table: readonly KeyRow[], lost?: readonly TableProblem[]): Promise<void> {
    await adoptRows(services, table);
    message.value = table.length > 0 ? { text: keys.inUse(table.length), problems: lost } : undefined;
  }

  async function open(): Promise<void> {
    const follow = async (): Promise<unknown> => (importProgress.value = await bridge.getImportProgress());
    const poll = setInterval(() => void follow(), PROGRESS_GAP_MS);
    opened.value = await bridge
      .openKeyTable([...state.printedKeys.values()])
      .finally(() => clearInterval(poll));
    await follow();
  }

  // Nothing is asked, and nothing replaced, until the file has proved good.
  useLifetime(() => {
    const reading = opened.value;
    opened.value = null;
    if (!reading) return;
    if ("problems" in reading) {
      message.value = { text: keys.refused(reading.file), problems: reading.problems };
      return;
    }
    const onYes = (): void => void adopt(reading.rows, reading.lost);
    if (rows.length === 0) onYes();
    else confirm({ question: keys.replaceQuestion, yes: keys.replace, no: panel.cancel, onYes });
  }, [opened.value]);

  async function save(): Promise<void> {
    const saved = await bridge.saveKeyTable(rows);
    if (!saved) return;
    const { file, problems } = saved;
    if (problems.length === 0 && unsavedKeys.peek() === rows && !state.hidesSavedKeys)
      await adoptRows(services, rows);
    message.value =
      problems.length > 0 ? { text: keys.notSaved(file), problems } : { text: keys.saved(file) };
  }

  const clear = (): void =>
    confirm({ question: keys.clearQuestion, yes: keys.clear, no: panel.cancel, onYes: () => void adopt([]) });

  return (
    <>
      <Action
        icon={FolderOpen}
        label={keys.open}
        isExit
        onPress={importProgress.value === undefined && open}
      />
      <Action icon={Save} label={keys.save} isExit onPress={rows.length > 0 && save} />
      <Action icon={Trash2} label={keys.clear} onPress={rows.length > 0 && clear} />
    </>
  );
}
