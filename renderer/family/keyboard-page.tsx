import { Circle, Pencil, Plus, RotateCcw, Square } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rowsOf } from "#app/settings";
import { isPressed, KEY_CODES, type Input } from "#app/input";
import {
  keyTableOf,
  MAX_PEOPLE_ON_KEY,
  pictureOf,
  rowFor,
  rowForCharacter,
  symbolProblem,
  type KeyRow,
} from "#app/keys";
import { KeyFace } from "../keys/key-face";
import { useLifetime } from "../ui/lifetime";
import { Action } from "../ui/action";
import { Part, TextField } from "./fields";
import { Keyboard } from "./keyboard";
import { editFamily, usualKeys, type PageProps } from "./page-props";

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

type KeyProps = PageProps & { readonly row: KeyRow };

/** Follows the pressed key no faster than the flash limit allows. */
function Preview({ state, services, row }: KeyProps): JSX.Element {
  const [shown, setShown] = useState(row);
  useLifetime(() => services.pacer.request(() => setShown(row)), [JSON.stringify(row)]);
  return (
    <div class="key-preview">
      <KeyFace state={state} row={shown} look={(shown.picture ?? shown.word) ? "pictures" : undefined} />
    </div>
  );
}

function KeyEditor(props: KeyProps): JSX.Element {
  const { state, row, show } = props;
  const { code } = row;
  const { keys } = state.strings;
  const people = state.settings.people.filter((person) => person.code === code);
  async function addPerson(): Promise<void> {
    const id = crypto.randomUUID();
    await editFamily(props, { type: "add", id, code });
    show({ page: "person", id });
  }
  return (
    <div class="key-editor">
      <Preview {...props} />
      <div class="buttons">
        {people.map(({ id, word }) => (
          <Action
            key={id}
            icon={Pencil}
            label={word ?? keys.change}
            onPress={() => show({ page: "person", id })}
          />
        ))}
        <Action icon={Plus} label={keys.addToKey} onPress={people.length < MAX_PEOPLE_ON_KEY && addPerson} />
      </div>
    </div>
  );
}

function Colours(props: KeyProps): JSX.Element {
  const { state, row } = props;
  const { keys } = state.strings;
  const isOwn = state.settings.ownKeys.some(({ code }) => code === row.code);
  return (
    <Part label={keys.colour}>
      {(Object.keys(PALETTE) as (keyof typeof PALETTE)[]).map((name) => (
        <input
          type="radio"
          name="key-colour"
          class="swatch"
          aria-label={keys.colours[name]}
          style={{ background: PALETTE[name] }}
          checked={row.colour === PALETTE[name]}
          onChange={() => void editFamily(props, { type: "key", row: { ...row, colour: PALETTE[name] } })}
        />
      ))}
      <Action
        icon={RotateCcw}
        label={keys.reset}
        isIconOnly
        onPress={isOwn && (() => editFamily(props, { type: "resetKey", code: row.code }))}
      />
    </Part>
  );
}

/** The picture of the keyboard, with who is on the selected key, and its colour. */
export function KeyboardPage(props: PageProps): JSX.Element {
  const { state, services, complain } = props;
  const { keys, tableProblems } = state.strings;
  const rows = rowsOf(state.settings);
  const [selected, setSelected] = useState("KeyM");
  const [isAdvanced, setIsAdvanced] = useState(false);
  const [isRecording, setIsRecording] = useState(false);
  const row = rowFor(keyTableOf(usualKeys(state), rows), selected);

  function record(input: Input): void {
    if (!isPressed(input) || !KEY_CODES.includes(input.code)) return;
    if (input.code === "Escape") return setIsRecording(false);
    const now = services.state.peek();
    const table = keyTableOf(usualKeys(now), now.settings.ownKeys);
    void editFamily(props, { type: "key", row: rowForCharacter(table, input.code, input.key ?? "") });
    setSelected(input.code);
  }
  useLifetime(
    (lifetime) => (isRecording ? services.captureInput(record, lifetime) : undefined),
    [isRecording],
  );

  function setSymbol(text: string): void {
    const symbol = text || rowFor(state.printedKeys, selected).symbol;
    const problem = symbolProblem(symbol);
    complain(problem && tableProblems.row[problem](symbol));
    if (!problem) void editFamily(props, { type: "key", row: { ...row, symbol } });
  }

  // Any click but the one on Stop itself ends the recording of keys too.
  function onPointerDown({ target }: PointerEvent): void {
    if (target instanceof Element && !target.closest(".record-keys")) setIsRecording(false);
  }

  return (
    <div
      class="keyboard-page"
      data-takes-keys={isRecording ? "recorder" : "keyPicker"}
      onPointerDown={onPointerDown}
    >
      <div class="keyboard-case">
        <Keyboard
          state={state}
          own={keyTableOf(rows)}
          selected={selected}
          wantsNumberPad={isAdvanced}
          onSelect={setSelected}
        />
        <Colours {...props} row={row} />
      </div>
      <KeyEditor {...props} row={row} />
      <details onToggle={({ currentTarget }) => setIsAdvanced(currentTarget.open)}>
        <summary>{keys.advanced}</summary>
        <div class="buttons">
          <Part label={keys.symbol}>
            <TextField
              label={keys.symbol}
              value={pictureOf(row.symbol) ? "" : row.symbol}
              onText={setSymbol}
            />
          </Part>
          <span class="record-keys">
            <Action
              icon={isRecording ? Square : Circle}
              label={isRecording ? keys.stop : keys.record}
              isMain={isRecording}
              onPress={() => setIsRecording(!isRecording)}
            />
          </span>
          <p class="help" role="status">
            {isRecording && keys.recording}
          </p>
        </div>
      </details>
    </div>
  );
}
