import "./house-button.css";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { HOUSE_RULES } from "#app/input";
import { classes } from "../ui/dom";
import type { WayHome } from "./way-home";

interface Props {
  readonly wayHome: WayHome;
  readonly label: string;
}

/** The one way home from every activity. Its ring fills by a third at each tap, and steadily while it is held. */
export function HouseButton({ wayHome, label }: Props): JSX.Element {
  const { taps, hold } = wayHome.shown.value;
  const isTouched = taps > 0 || hold !== undefined;
  return (
    <button
      type="button"
      tabIndex={-1}
      class={classes("corner way-home", { touched: isTouched })}
      aria-label={label}
      ref={useCallback((button: HTMLElement | null) => void (wayHome.button.value = button), [wayHome])}
      onMouseDown={(event) => event.preventDefault()}
      // Only a switch or a screen reader clicks it, and neither can hold it down.
      onClick={() => wayHome.goHome()}
    >
      <svg viewBox="0 0 100 100" stroke-linejoin="round" stroke-linecap="round" aria-hidden="true">
        <path d="M63 27h6v14h-6z" fill="#c9503f" stroke="#c9503f" stroke-width="3" />
        <path d="M31 48 50 31l19 17v24H31z" fill="#fff8ec" stroke="#fff8ec" stroke-width="4" />
        <path d="M23 50 50 26l27 24" fill="none" stroke="#f2705a" stroke-width="9" />
        <path class="door" d="M42.5 74V60a7.5 7.5 0 0 1 15 0v14z" />
      </svg>
      {isTouched && (
        <svg class="ring" key={hold?.sinceMs} viewBox="0 0 40 40" aria-hidden="true">
          <circle
            cx="20"
            cy="20"
            r="18"
            pathLength="1"
            style={{
              strokeDashoffset: 1 - taps / HOUSE_RULES.taps,
              ...(hold ? { animationDuration: `${hold.durationMs}ms` } : { animationName: "none" }),
            }}
          />
        </svg>
      )}
    </button>
  );
}
