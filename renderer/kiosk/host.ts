import { computed, signal, untracked, type ReadonlySignal } from "@preact/signals";
import { isPressed, type Input, type InputHandler, type Press } from "#app/input";
import type { ActivityId, Screen } from "#app/kiosk";
import { loadActivity } from "../home/load-activity";
import { activityContext, pacedCopy } from "../activity/context";
import type { Services } from "../services/services";

/** Shows the screen that main names, and hands it its input. */
export class Host {
  /** False at Home. */
  readonly isInActivity = signal(false);
  readonly #root: HTMLElement;
  readonly #services: Services;
  readonly #isPaused: ReadonlySignal<boolean>;
  #mounted: AbortController | undefined;
  #lastActivity: ActivityId | undefined;
  #handler: InputHandler | undefined;
  /** The last press that is meant for a screen that is not there yet. */
  #waitingPress: Input | undefined;
  /** The keys and buttons that are down, as far as the screen has been told or is about to be. */
  readonly #down = new Map<string, Press>();

  constructor(root: HTMLElement, services: Services, isPaused: ReadonlySignal<boolean>) {
    this.#root = root;
    this.#services = services;
    this.#isPaused = isPaused;
    // Releases go elsewhere while the screen is paused, so it gets them all now.
    isPaused.subscribe((isNow) => {
      for (const press of isNow ? this.#down.values() : [])
        this.deliver({ ...press, phase: "up", repeat: false });
    });
    // A screen starts afresh whenever this text changes.
    const screenKey = computed(() => {
      const { stage, screen, visit, child } = services.state.value;
      const hasBegun = stage === "play" || stage === "goodnight";
      return hasBegun && `${screen} ${visit} ${screen === "home" ? "" : child.id}`;
    });
    const show = (): void => untracked(() => void this.#show(services.state.value.screen));
    // The first screen skips the rate limit, so that it does not delay the response to the first key.
    const stop = screenKey.subscribe((first) => {
      if (!first || this.#mounted) return;
      pacedCopy(screenKey, services.pacer, new AbortController().signal).subscribe(show);
      queueMicrotask(() => stop());
    });
  }

  deliver(input: Input): void {
    if ("code" in input && input.phase === "down") this.#down.set(input.code, input);
    else if ("code" in input) this.#down.delete(input.code);
    if (this.#handler) this.#handler(input);
    else if (isPressed(input)) this.#waitingPress = input;
  }

  /** The toy comes with the page, so it can stand in for a screen that does not load. */
  async #show(screen: Screen): Promise<void> {
    const mounting = this.#mount(screen);
    const attempt = this.#mounted;
    try {
      await mounting;
    } catch (error) {
      const cause = `${screen} did not load: ${String(error)}`;
      if (this.#mounted !== attempt) return;
      if (screen === "toy") return this.#services.bridge.reportFailure(cause);
      console.error(cause);
      await this.#show("toy");
    }
  }

  async #mount(screen: Screen): Promise<void> {
    const before = this.#mounted;
    this.#mounted = new AbortController();
    const lifetime = this.#mounted.signal;
    this.#handler = undefined;
    this.#root.ariaBusy = "true";
    const mount = await this.#load(screen, lifetime).finally(() => before?.abort());
    if (lifetime.aborted) return;

    const element = Object.assign(document.createElement("div"), { className: "screen" });
    element.dataset.screen = screen;
    this.#root.replaceChildren(element);
    this.isInActivity.value = screen !== "home";
    const handler = await mount(element);
    if (this.#mounted.signal !== lifetime) return;
    this.#handler = handler;
    this.#root.ariaBusy = "false";
    const press = this.#waitingPress;
    this.#waitingPress = undefined;
    if (!press) return;
    handler(press);
    if ("code" in press && !this.#down.has(press.code)) handler({ ...press, phase: "up" });
  }

  async #load(
    screen: Screen,
    lifetime: AbortSignal,
  ): Promise<(element: HTMLElement) => InputHandler | Promise<InputHandler>> {
    const services = this.#services;
    if (screen !== "home") {
      this.#lastActivity = screen;
      const mount = await loadActivity(screen);
      const context = activityContext(services, screen, this.#isPaused, lifetime);
      return (element) => mount(element, context);
    }
    const cameFrom = this.#lastActivity;
    const { mountHome } = await import("../home");
    const open = (id: ActivityId, firstPress?: Input): void => {
      this.#waitingPress = firstPress;
      void services.bridge.showScreen(id);
    };
    return (element) =>
      mountHome(element, { ...services, open, cameFrom, isPaused: this.#isPaused, lifetime });
  }
}
