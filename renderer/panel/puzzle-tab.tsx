import { ClipboardPaste, Play } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NO_PROGRESS, parsePlayablePuzzle, PuzzleError, withPuzzle } from "#app/lights-out";
import { useSignalEffect } from "../store";
import { Icon } from "../ui/icon";
import { Field } from "./fields";
import type { TabProps } from "./services";

export function PuzzleTab({ world: { strings, language }, services, confirm }: TabProps): JSX.Element {
  const { bridge } = services;
  const { panel } = strings;
  const [text, setText] = useState("");
  const [error, setError] = useState<PuzzleError>();
  const [stars, setStars] = useState(0);
  useSignalEffect(() => {
    void bridge
      .loadProgress()
      .then((progress) =>
        setStars(Object.values(progress.stars).reduce<number>((sum, each) => sum + each, 0)),
      );
  }, []);

  function edit(next: string): void {
    setText(next);
    setError(undefined);
  }

  async function play(): Promise<void> {
    try {
      await bridge.saveProgress(withPuzzle(await bridge.loadProgress(), parsePlayablePuzzle(text)));
    } catch (refusal) {
      if (!(refusal instanceof PuzzleError)) throw refusal;
      setError(refusal);
      return;
    }
    services.mount("lights-out");
    services.close();
  }

  async function reset(): Promise<void> {
    await bridge.saveProgress(NO_PROGRESS);
    setStars(0);
    if (services.screen.value === "lights-out") services.mount("lights-out");
  }

  return (
    <>
      <Field label={panel.pasteLabel} help={panel.pasteHelp}>
        <textarea
          rows={4}
          aria-label={panel.pasteLabel}
          aria-invalid={error !== undefined}
          value={text}
          onInput={({ currentTarget }) => edit(currentTarget.value)}
        />
        <button type="button" class="button" onClick={() => void bridge.readClipboard().then(edit)}>
          <Icon icon={ClipboardPaste} />
          {panel.paste}
        </button>
        <button type="button" class="button primary" onClick={() => void play()}>
          <Icon icon={Play} />
          {panel.playPuzzle}
        </button>
        {/* The rules give the particulars in English only. */}
        {error && (
          <p class="message bad" role="alert">
            {language === "en" ? error.message : strings.puzzle.problems[error.problem]}
          </p>
        )}
      </Field>
      <Field label={panel.progress} help={panel.starsEarned(stars)}>
        <button
          type="button"
          class="button"
          onClick={() =>
            confirm({
              question: panel.resetQuestion,
              yes: panel.resetYes,
              no: panel.cancel,
              onYes: () => void reset(),
            })
          }
        >
          {panel.reset}
        </button>
      </Field>
    </>
  );
}
