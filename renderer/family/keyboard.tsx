import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { KEY_CODES } from "#app/input";
import { framedPicture, inkFor, peopleOn, type KeyTable } from "#app/keys";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { useLifetime } from "../ui/lifetime";
import { ToyPicture } from "../keys/toy-picture";
import { isOnNumberPad, KEY_AREAS, legendOf } from "./keyboard-layout";

interface Props {
  readonly state: AppState;
  readonly own: KeyTable;
  readonly selected: string;
  readonly wantsNumberPad?: boolean;
  readonly onSelect: (code: string) => void;
}

const MOST_PICTURES_ON_KEY = 2;
const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const WORKS_CONTROLS = /^(Space|Enter|NumpadEnter|Arrow)/;

/** Calls `select` for each real key that is not busy typing in a field, working a button or moving the focus. */
function followKeys(root: HTMLElement, select: (code: string) => void, signal: AbortSignal): void {
  let lastDown = "";
  function onKey(event: KeyboardEvent): void {
    const { code, target, type } = event;
    // A modifier counts once it has come up without having modified anything.
    const isPress = MODIFIER.test(code)
      ? type === "keyup" && lastDown === code
      : type === "keydown" && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (type === "keydown") lastDown = code;
    if (!isPress || code === "Tab" || !KEY_CODES.includes(code) || event.defaultPrevented) return;
    // The Esc that answers a question arrives here after the question has gone.
    if (
      !(target instanceof Element) ||
      target.closest("[type=text], [role=alertdialog]") ||
      root.closest("[inert]")
    )
      return;
    const isOnControl =
      target.matches("input, summary, button:not([aria-current=true])") && !root.contains(target);
    if (isOnControl && WORKS_CONTROLS.test(code)) return;
    event.preventDefault();
    select(code);
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
}

/** A picture of the keyboard. It is one stop for Tab, since pressing a key is the quickest way to it. */
export function Keyboard({ state, own, selected, wantsNumberPad, onSelect }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLifetime((lifetime) => {
    function select(code: string): void {
      onSelect(code);
      // The key may be one that is drawn only once it is selected.
      requestAnimationFrame(() => root.current?.querySelector<HTMLElement>(`[data-code=${code}]`)?.focus());
    }
    if (root.current) followKeys(root.current, select, lifetime);
  }, []);

  // Media keys and the like have no usual place, so they appear only when pressed.
  const hasNumberPad = wantsNumberPad || [...own.keys(), selected].some(isOnNumberPad);
  const codes = new Set(
    [...KEY_AREAS.keys(), ...own.keys(), selected].filter((code) => hasNumberPad || !isOnNumberPad(code)),
  );
  return (
    <div
      class={classes("keyboard", { "with-number-pad": hasNumberPad })}
      dir="ltr"
      role="group"
      aria-label={state.strings.keys.keyboard}
      ref={root}
    >
      {[...codes].map((code) => {
        const [legend, row] = [legendOf(code, state), own.get(code)];
        const pictures = (row ? peopleOn(row) : []).flatMap((person) => framedPicture(person) ?? []);
        return (
          <button
            type="button"
            key={code}
            data-code={code}
            class={classes("key", { named: legend.length > 1, pictured: pictures.length > 0 })}
            style={{
              gridArea: KEY_AREAS.get(code),
              backgroundColor: row?.colour,
              color: row && inkFor(row.colour),
            }}
            tabIndex={code === selected ? 0 : -1}
            data-home={code === selected || undefined}
            aria-pressed={code === selected}
            onClick={() => onSelect(code)}
          >
            {pictures.slice(0, MOST_PICTURES_ON_KEY).map((name) => (
              <ToyPicture name={name} />
            ))}
            <span>{legend}</span>
          </button>
        );
      })}
    </div>
  );
}
