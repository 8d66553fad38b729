import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { KEY_CODES } from "#app/keyboard";
import { inkFor, type KeyTable } from "#app/toy";
import { classes } from "../../ui/dom";
import { useLifetime } from "../../ui/lifetime";
import { ToyPicture } from "../../ui/toy-picture";
import { KEY_AREAS } from "./keyboard-layout";

interface Props {
  readonly label: string;
  readonly own: KeyTable;
  readonly selected: string;
  readonly legendOf: (code: string) => string;
  readonly onSelect: (code: string) => void;
}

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
    if (!(target instanceof Element) || target.matches("[type=text]") || root.closest("[inert]")) return;
    const isOnControl = target.matches("input, button:not([aria-current=true])") && !root.contains(target);
    if (isOnControl && WORKS_CONTROLS.test(code)) return;
    event.preventDefault();
    select(code);
  }
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
}

/** A picture of the keyboard. It is one stop for Tab, since pressing a key is the quickest way to it. */
export function Keyboard({ label, own, selected, legendOf, onSelect }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLifetime((lifetime) => {
    function select(code: string): void {
      onSelect(code);
      root.current?.querySelector<HTMLElement>(`[data-code=${code}]`)?.focus();
    }
    if (root.current) followKeys(root.current, select, lifetime);
  }, []);

  // Media keys and the like have no usual place, so they appear only when pressed.
  const codes = new Set([...KEY_AREAS.keys(), ...own.keys(), selected]);
  return (
    <div class="keyboard" dir="ltr" role="group" aria-label={label} ref={root}>
      {[...codes].map((code) => {
        const [legend, row] = [legendOf(code), own.get(code)];
        return (
          <button
            type="button"
            key={code}
            data-code={code}
            class={classes("key", { named: legend.length > 1, pictured: !!row?.picture })}
            style={{
              gridArea: KEY_AREAS.get(code),
              backgroundColor: row?.colour,
              color: row && inkFor(row.colour),
            }}
            tabIndex={code === selected ? 0 : -1}
            aria-pressed={code === selected}
            onClick={() => onSelect(code)}
          >
            {row?.picture && <ToyPicture name={row.picture} />}
            <span>{legend}</span>
          </button>
        );
      })}
    </div>
  );
}
