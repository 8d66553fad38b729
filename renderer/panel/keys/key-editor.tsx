import { RotateCcw } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { isWord, MAX_WORD_LENGTH, pictureOf, rowFor, symbolProblem, type KeyRow } from "#app/toy";
import { KeyFace } from "../../key-face/key-face";
import { useLifetime } from "../../ui/lifetime";
import type { TabProps } from "../tab-props";
import { Action } from "./action";
import type { PartProps } from "./part-props";
import { complain, message } from "./message";
import { PictureButtons } from "./picture-buttons";
import { SoundButtons } from "./sound-buttons";
import { editedRows, putRow, unsavedKeys } from "./unsaved";

const PALETTE = {
  red: "#dc143c",
  orange: "#ff8c00",
  yellow: "#ffd700",
  lime: "#9acd32",
  green: "#2e8b57",
  turquoise: "#40e0d0",
  blue: "#4169e1",
  navy: "#191970",
  purple: "#8a2be2",
  pink: "#ff69b4",
  brown: "#a0522d",
  white: "#fffaf0",
} as const;

function Part({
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

/** Keeps the text as typed while it has the focus, though the key takes it trimmed, or not at all. */
function TextField(props: {
  readonly label: string;
  readonly value: string;
  readonly onText: (text: string) => void;
}): JSX.Element {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      dir="auto"
      aria-label={props.label}
      maxLength={MAX_WORD_LENGTH}
      value={typed ?? props.value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onBlur={() => setTyped(undefined)}
      onInput={({ currentTarget: { value } }) => {
        setTyped(value);
        props.onText(value.trim().normalize());
      }}
    />
  );
}

/** Follows the pressed key no faster than the flash limit allows. */
function Preview({ state, services, row }: PartProps): JSX.Element {
  const [shown, setShown] = useState(row);
  useLifetime(() => services.pacer.request(() => setShown(row)), [JSON.stringify(row)]);
  return (
    <div class="key-preview">
      <KeyFace state={state} row={shown} look={(shown.picture ?? shown.word) ? "pictures" : undefined} />
    </div>
  );
}

interface Props extends Pick<TabProps, "state" | "services"> {
  readonly code: string;
}

export function KeyEditor({ state, services, code }: Props): JSX.Element {
  const { keys, tableProblems } = state.strings;
  const usual = rowFor(state.printedKeys, code);
  const own = (): KeyRow | undefined => editedRows(services).find((row) => row.code === code);
  const row = own() ?? usual;

  function edit(change: Partial<KeyRow>): void {
    const parts = Object.entries({ ...(own() ?? usual), ...change }).filter(([, part]) => part !== undefined);
    message.value = undefined;
    putRow(services, { ...usual, ...Object.fromEntries(parts) });
  }

  function setSymbol(text: string): void {
    const symbol = text || usual.symbol;
    const problem = symbolProblem(symbol);
    if (problem) complain(tableProblems.row[problem](symbol));
    else edit({ symbol });
  }

  const reset = (): void =>
    void (unsavedKeys.value = editedRows(services).filter((other) => other.code !== code));
  const parts = { state, services, row, edit };
  return (
    <div class="key-editor">
      <Preview {...parts} />
      <div class="parts">
        <Part label={keys.symbol}>
          <TextField label={keys.symbol} value={pictureOf(row.symbol) ? "" : row.symbol} onText={setSymbol} />
          <span aria-hidden>{keys.name}</span>
          <TextField
            label={keys.name}
            value={row.word ?? ""}
            onText={(text) => edit({ word: isWord(text) ? text : undefined })}
          />
          <Action icon={RotateCcw} label={keys.reset} isIconOnly onPress={own() && reset} />
        </Part>
        <Part label={keys.colour}>
          {(Object.keys(PALETTE) as (keyof typeof PALETTE)[]).map((name) => (
            <input
              type="radio"
              name="key-colour"
              class="swatch"
              aria-label={keys.colours[name]}
              style={{ background: PALETTE[name] }}
              checked={row.colour === PALETTE[name]}
              onChange={() => edit({ colour: PALETTE[name] })}
            />
          ))}
        </Part>
        <Part label={keys.picture}>
          <PictureButtons {...parts} />
        </Part>
        <Part label={keys.sound}>
          <SoundButtons key={code} {...parts} />
        </Part>
      </div>
    </div>
  );
}
