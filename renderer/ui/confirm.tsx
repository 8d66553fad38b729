import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useStartingFocus } from "./focus";

export interface Confirmation {
  readonly question: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
}

/** The focus starts on the harmless answer. The other is guarded like Quit. */
export function Confirm({
  question,
  yes,
  no,
  onYes,
  onEnd,
}: Confirmation & { readonly onEnd: () => void }): JSX.Element {
  // The panel is inert meanwhile, which takes the focus from the button that led here.
  const [opener] = useState(document.activeElement);
  const [section] = useState(opener?.closest("section"));
  function giveFocusBack(): void {
    // The answer may have removed that button.
    const target = opener?.isConnected ? opener : section?.querySelector("button");
    if (target instanceof HTMLElement) target.focus();
  }
  useLayoutEffect(() => () => queueMicrotask(giveFocusBack), []);
  const answer = (act: () => void) => (): void => {
    onEnd();
    act();
  };
  return (
    <div
      class="screen centred veil"
      role="alertdialog"
      aria-modal="true"
      aria-labelledby="confirmation"
      ref={useStartingFocus()}
      onKeyDown={({ code }) => code === "Escape" && onEnd()}
    >
      <div class="card">
        <p id="confirmation">{question}</p>
        <div class="buttons">
          <button type="button" class="button" onClick={onEnd}>
            {no}
          </button>
          <button type="button" class="button danger" data-exit onClick={answer(onYes)}>
            {yes}
          </button>
        </div>
      </div>
    </div>
  );
}
