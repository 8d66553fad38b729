import type { KeyInput } from "#app/keyboard";
import type { Screen } from "#app/settings";
import { ACTIVITIES } from "../activities";
import type { ActivityContext, KeyHandler } from "../activity";
import { Store } from "../store";
import { mountHome } from "./home";

/** Owns whichever of home and the activities is on the stage. */
export class Host {
  readonly screen = new Store<Screen | undefined>(undefined);
  readonly context: ActivityContext;
  readonly #stage: HTMLElement;
  #mounted: AbortController | undefined;
  #onKey: KeyHandler | undefined;
  #next: { readonly screen: Screen; readonly firstKey: KeyInput | undefined } | undefined;

  constructor(stage: HTMLElement, context: Omit<ActivityContext, "goHome">) {
    this.#stage = stage;
    this.context = { ...context, goHome: () => this.open("home") };
  }

  /** A child's way from screen to screen, which keeps the flash limit. */
  open(screen: Screen, firstKey?: KeyInput): void {
    this.#next = { screen, firstKey };
    this.context.pacer.request(this.#openNext);
  }

  /** Mounts a screen afresh, at once. */
  mount(screen: Screen): void {
    this.#mounted?.abort();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    const element = Object.assign(document.createElement("div"), { className: "screen" });
    element.dataset.screen = screen;
    this.#stage.replaceChildren(element);
    this.#onKey =
      screen === "home"
        ? mountHome(element, this.context.world, (chosen, firstKey) => this.open(chosen, firstKey), signal)
        : ACTIVITIES[screen].mount(element, this.context, signal);
    this.screen.set(screen);
  }

  deliver(input: KeyInput): void {
    this.#onKey?.(input);
  }

  readonly #openNext = (): void => {
    if (!this.#next) return;
    const { screen, firstKey } = this.#next;
    this.mount(screen);
    if (firstKey) this.deliver(firstKey);
  };
}
