import type { Bridge } from "#app/bridge";
import type { KeyInput } from "#app/keyboard";
import type { Screen, Settings } from "#app/settings";
import type { ActivityContext } from "../activity";
import type { ReadonlyStore, Store } from "../store";
import type { World } from "../world";

/** Takes every key away from the browser, so that Space, Enter and Tab do nothing to the page. */
export type KeyCapture = (input: KeyInput, character: string) => void;

/** A key table in the editing, with each field as typed. */
export type Draft = readonly { readonly code: string; readonly symbol: string; readonly colour: string }[];

export interface PanelServices {
  readonly bridge: Bridge;
  readonly context: ActivityContext;
  /** Unsaved work. It outlives the panel, which closes by itself when left alone. */
  readonly draft: Store<Draft | undefined>;
  readonly capture: Store<KeyCapture | undefined>;
  readonly screen: ReadonlyStore<Screen | undefined>;
  /** Starts a screen afresh behind the panel. */
  readonly mount: (screen: Screen) => void;
  readonly close: () => void;
}

export interface Confirmation {
  readonly question: string;
  readonly yes: string;
  readonly no: string;
  readonly onYes: () => void;
}

export interface TabProps {
  readonly world: World;
  readonly services: PanelServices;
  readonly update: (patch: Partial<Settings>) => void;
  readonly confirm: (confirmation: Confirmation) => void;
  /** Runs `action`, after asking if that would drop unsaved work. */
  readonly afterAsking: (action: () => void) => void;
}
