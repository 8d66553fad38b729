import type { Bridge } from "#app/bridge";
import { isPress, type KeyInput } from "#app/keyboard";
import type { ActivityContext } from "../activity";
import type { Draft, KeyCapture, PanelServices } from "../panel/services";
import { Store } from "../store";
import { GateKeeper } from "./gate-keeper";
import { Host } from "./host";
import type { KeyRouter } from "./input";

type Services = Pick<ActivityContext, "world" | "pacer" | "synth" | "speech">;

/** No grown-up holds this many keys at once: a child has the keyboard, and the panel closes. */
const PALM_KEYS = 4;

/** Decides what is in front, and so who gets the keys: the panel, the gate, or the activity. */
export class Controller implements KeyRouter {
  readonly gate: GateKeeper;
  readonly host: Host;
  readonly panel: PanelServices;
  readonly #bridge: Bridge;
  readonly #stage: HTMLElement;
  readonly #isPaused = new Store(true);
  readonly #downInPanel = new Set<string>();
  #wasGrownUpPresent = false;

  constructor(stage: HTMLElement, bridge: Bridge, services: Services) {
    const { world } = services;
    this.#stage = stage;
    this.#bridge = bridge;
    this.gate = new GateKeeper(() => world.value.settings.gateQuestion);
    this.host = new Host(stage, { ...services, isPaused: this.#isPaused, progress: bridge });
    this.panel = {
      bridge,
      context: this.host.context,
      draft: new Store<Draft | undefined>(undefined),
      capture: new Store<KeyCapture | undefined>(undefined),
      screen: this.host.screen,
      mount: (screen) => this.host.mount(screen),
      close: () => this.gate.send({ type: "close" }),
    };
    this.host.screen.watch((screen) => screen && void bridge.showScreen(screen));
    world.watch(() => this.#settle());
    this.gate.shown.watch(() => this.#settle());
  }

  route(input: KeyInput, character: string): "browser" | "taken" {
    const { phase } = this.gate.shown.value;
    const { stage } = this.host.context.world.value;
    if (phase === "passed") return this.#routeToPanel(input, character);
    if (stage === "lockWarning") return "browser";
    this.gate.send({ type: "key", input });
    if (phase === "asking") return "taken";
    if (stage === "play") this.host.deliver(input);
    return stage === "welcome" && input.code !== "F4" ? "browser" : "taken";
  }

  forgetHeldKeys(): void {
    this.#downInPanel.clear();
    if (this.gate.shown.value.phase === "closed") this.gate.send({ type: "close" });
  }

  /** Ends the welcome, whose practice left the gate open. */
  async finishWelcome(): Promise<void> {
    this.gate.send({ type: "close" });
    await this.#bridge.finishWelcome();
  }

  #routeToPanel(input: KeyInput, character: string): "browser" | "taken" {
    if (isPress(input)) this.#downInPanel.add(input.code);
    else if (input.phase === "up") this.#downInPanel.delete(input.code);
    if (this.#downInPanel.size >= PALM_KEYS) {
      this.gate.send({ type: "close" });
      return "taken";
    }
    const capture = this.panel.capture.value;
    capture?.(input, character);
    // A held Enter would press one button after another.
    return capture || (input.repeat && input.code.endsWith("Enter")) ? "taken" : "browser";
  }

  #settle(): void {
    const { stage, screen } = this.host.context.world.value;
    const { phase } = this.gate.shown.value;
    const isPlaying = stage === "play" && phase === "closed";
    this.#stage.inert = !isPlaying;
    this.#isPaused.set(!isPlaying);
    if (stage === "play" && !this.host.screen.value) this.host.mount(screen);

    const isGrownUpPresent = phase === "passed";
    if (!isGrownUpPresent) this.#downInPanel.clear();
    if (isGrownUpPresent !== this.#wasGrownUpPresent) void this.#bridge.setGrownUpPresent(isGrownUpPresent);
    this.#wasGrownUpPresent = isGrownUpPresent;
  }
}
