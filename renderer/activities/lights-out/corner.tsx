import { signal } from "@preact/signals";
import { ClipboardPaste, Play } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parsePlayablePuzzle, PuzzleError, starCount, withPuzzle } from "#app/lights-out";
import type { Corner, CornerProps } from "../../activity-corner";
import { Field } from "../../ui/fields";
import { Icon } from "../../ui/icon";
import { SAVED_PUZZLE } from "./saved";

/** Outlives the tab, so that a look at another loses nothing that was typed. */
const text = signal("");

function PasteBoard({
  state: { strings, language, isPinned, screen },
  bridge,
  changeSaved,
  play: handOver,
}: CornerProps): JSX.Element {
  const words = strings.puzzleTab;
  const [error, setError] = useState<PuzzleError>();

  function edit(next: string): void {
    text.value = next;
    setError(undefined);
  }

  async function play(): Promise<void> {
    try {
      const puzzle = parsePlayablePuzzle(text.value);
      await changeSaved(SAVED_PUZZLE, (saved) => withPuzzle(saved, puzzle));
    } catch (refusal) {
      if (!(refusal instanceof PuzzleError)) throw refusal;
      setError(refusal);
      return;
    }
    edit("");
    handOver();
  }

  if (isPinned && screen !== "lights-out") return <p class="message">{strings.panel.pinned}</p>;
  return (
    <Field label={words.label} help={words.help}>
      <textarea
        rows={4}
        aria-label={words.label}
        aria-invalid={error !== undefined}
        value={text.value}
        dir="ltr"
        onInput={({ currentTarget }) => edit(currentTarget.value)}
      />
      <button type="button" class="button" onClick={() => void bridge.readClipboard().then(edit)}>
        <Icon icon={ClipboardPaste} />
        {words.paste}
      </button>
      <button type="button" class="button primary" onClick={() => void play()}>
        <Icon icon={Play} />
        {words.play}
      </button>
      {/* The rules give the particulars in English only. */}
      {error && (
        <p class="message bad" role="alert">
          {language === "en" ? error.message : strings.puzzle.problems[error.problem]}
        </p>
      )}
    </Field>
  );
}

export const corner: Corner = {
  summary: async ({ state, loadSaved }) =>
    state.strings.puzzle.stars(starCount(await loadSaved(SAVED_PUZZLE))),
  page: { label: ({ strings }) => strings.puzzleTab.label, View: PasteBoard },
};
