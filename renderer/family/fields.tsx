import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { MAX_WORD_LENGTH } from "#app/keys";

/** One labelled line of an editor. */
export function Part({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="part" role="group" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="buttons">{children}</div>
    </div>
  );
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly onText: (text: string) => void;
}

/** Keeps the text as typed while it has the focus, though the key takes it trimmed, or not at all. */
export function TextField({ label, value, onText }: TextProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      dir={(typed ?? value) ? "auto" : undefined}
      aria-label={label}
      placeholder={label}
      maxLength={MAX_WORD_LENGTH}
      value={typed ?? value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onText(currentTarget.value.trim().normalize());
      }}
    />
  );
}
