import { signal } from "@preact/signals";
import { ClipboardPaste, Play } from "lucide";
import type { JSX, TargetedInputEvent } from "preact";
import { useState } from "preact/hooks";
import { parsePlayablePuzzle, PuzzleError, startFreeGame } from "#app/lights-out";
import type { CornerProps } from "../activity/corner";
import { Field } from "../ui/fields";
import { Icon } from "../ui/icon";
import { SAVED_PUZZLE } from "./saved";

/** Laying out megabytes of text hangs the page. The longest board that can be played, a Flip ID, is a tenth of this. */
const MAX_BOX_LENGTH = 50_000;

/** Outlives the page, so that a look at another tab loses nothing that was typed. */
const text = signal("");

export function PasteBoard({
  state: { strings, language, isPinned, screen },
  bridge,
  changeSaved,
  play: closeAndPlay,
}: CornerProps): JSX.Element {
  const words = strings.puzzleTab;
  const [error, setError] = useState<string>();

  function edit(next: string): void {
    const fits = next.length <= MAX_BOX_LENGTH;
    if (fits) text.value = next;
    setError(fits ? undefined : words.tooLong);
  }

  /** Whatever the browser inserts passes here first: by keys, by the middle button, or by a drop. */
  function refuseIfTooLong(event: TargetedInputEvent<HTMLTextAreaElement>): void {
    const { textLength, selectionStart, selectionEnd } = event.currentTarget;
    if (textLength - (selectionEnd - selectionStart) + (event.data?.length ?? 0) <= MAX_BOX_LENGTH) return;
    event.preventDefault();
    setError(words.tooLong);
  }

  async function play(): Promise<void> {
    try {
      const puzzle = parsePlayablePuzzle(text.value);
      await changeSaved(SAVED_PUZZLE, (saved) => startFreeGame(saved, puzzle));
    } catch (refusal) {
      if (!(refusal instanceof PuzzleError)) throw refusal;
      // The rules give the particulars in English only.
      setError(language === "en" ? refusal.message : strings.puzzle.problems[refusal.problem]);
      return;
    }
    edit("");
    closeAndPlay();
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
        onBeforeInput={refuseIfTooLong}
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
      {error && (
        <p class="message bad" role="alert">
          {error}
        </p>
      )}
    </Field>
  );
}
