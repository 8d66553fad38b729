import type { JSX } from "preact";
import { useState } from "preact/hooks";

const LONGEST_NAME = 30;

interface Props {
  readonly label: string;
  readonly placeholder?: string;
  readonly name: string | undefined;
  /** Whether the focus starts here. */
  readonly isStart?: boolean;
  readonly onName: (name: string) => void;
}

/** A child's name. While it has the focus it keeps its own text, since main's copy is a key or two behind a quick typist. */
export function NameField({ label, placeholder = label, name = "", isStart, onName }: Props): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      class="name-field"
      dir={(typed ?? name) ? "auto" : undefined}
      data-start={isStart || undefined}
      aria-label={label}
      placeholder={placeholder}
      maxLength={LONGEST_NAME}
      value={typed ?? name}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        onName(value.trim());
      }}
    />
  );
}
