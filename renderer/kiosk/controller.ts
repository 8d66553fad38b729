import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import { frontOf, holdOf, isChordKey, routeOf, type Front } from "#app/kiosk";
import { isPress, type Input, type InputHandler, type Outcome, type Press } from "#app/input";
import type { InputStream } from "../input";
import type { GrownUpServices, Services } from "../services/services";
import { Presses } from "../input/presses";
import { Switches } from "../input/switches";
import { isTextField } from "../ui/dom";
import { onEnd } from "../ui/lifetime";
import { GateController } from "./gate-controller";
import { Host } from "./host";
import { PanelGuard } from "./panel-guard";
import { VolumeKeys } from "./volume-keys";
import { WayHome } from "./way-home";

/** On the grown-ups' screens the volume keys can be picked, recorded and tested like any other. */
const VOLUME_KEY_FRONTS: readonly Front[] = ["activity", "lockOnly", "gate", "rest"];

/** Works out what is in front, and from that routes input and pauses play. */
export class Controller {
  readonly front: ReadonlySignal<Front>;
  readonly input: InputStream;
  readonly gate: GateController;
  readonly host: Host;
  readonly services: GrownUpServices;
  readonly volumeKeys: VolumeKeys;
  readonly wayHome: WayHome;
  readonly #presses: Presses;
  readonly #switches: Switches;
  readonly #capture = signal<InputHandler>();
  readonly #panelGuard: PanelGuard;
  #loneChordKey: Press | undefined;

  constructor(root: HTMLElement, services: Services, input: InputStream) {
    const { state, bridge } = services;
    const gate = new GateController(() => state.value.settings.gateQuestion);
    const front = computed(() => frontOf(state.value.stage, gate.shown.value.phase, state.value));
    const isPaused = computed(() => front.value !== "activity");
    const close = (): void => gate.send({ type: "close" });
    this.input = input;
    this.gate = gate;
    this.front = front;
    this.volumeKeys = new VolumeKeys(bridge);
    effect(() => void (root.inert = isPaused.value));
    this.host = new Host(root, services, isPaused);
    const presses = (this.#presses = new Presses(root, state, isPaused));
    this.wayHome = new WayHome(
      services,
      presses,
      computed(() => !isPaused.value && this.host.isInActivity.value),
    );
    this.#switches = new Switches(root, this.wayHome.button, services, presses);
    this.services = {
      ...services,
      close() {
        if (state.value.isLockOnly) void bridge.setLockOnly(false);
        else close();
      },
      captureInput: (handler, lifetime) => this.#captureInput(handler, lifetime),
    };
    // The lock is released while a file dialog is open, and then the parent is busy rather than gone.
    const isGuarded = computed(() => front.value === "panel" && state.value.lock.phase !== "released");
    this.#panelGuard = new PanelGuard(isGuarded, close, bridge);

    computed(() => front.value === "panel").subscribe((isOpen) => void bridge.setGrownUpPresent(isOpen));
    // Main closes the panel too: for Hide, for Lock only, and when a dialog is left to a child.
    computed(() => state.value.isPanelOpen).subscribe((isOpen) => {
      if (!isOpen && gate.shown.value.phase === "passed") close();
    });
    front.subscribe(() => this.volumeKeys.forget());
    addEventListener(
      "pointerdown",
      () => state.peek().lock.phase === "released" && void bridge.reportClick(),
    );
    const isTyping = signal(false);
    addEventListener("focusin", ({ target }) => (isTyping.value = isTextField(target)));
    addEventListener("focusout", () => (isTyping.value = false));
    isTyping.subscribe((isOn) => void bridge.setTyping(isOn));
    computed(() => gate.shown.value.phase).subscribe((phase) => {
      void bridge.setAsking(phase === "asking");
      const now = gate.shown.value;
      if (phase !== "closed") input.forgetHeld();
      if (now.phase === "passed") this.#panelGuard.start(now.isCrowded);
    });
    input.listen(services, (each) => this.#hear(each));
  }

  #hear(input: Input): "browser" | "taken" {
    if (input.type !== "key" || !VOLUME_KEY_FRONTS.includes(this.front.value)) return this.#route(input);
    for (const key of this.volumeKeys.filter(input)) this.#route({ ...key, type: "key" });
    return "taken";
  }

  #route(input: Input): "browser" | "taken" {
    const held = this.input.held.value;
    const front = this.front.value;
    const isCaptured = this.#capture.value !== undefined;
    if (front === "panel" && !this.#panelGuard.admits(input, held, isCaptured)) return "taken";
    if (this.gate.takesTrailingEnter(input)) return "taken";
    const { isForGate, to } = routeOf(front, input, isCaptured);
    if (isForGate && input.type === "key") this.gate.send({ type: "key", input, held });
    if (to === "activity") for (const outcome of this.#presses.recognise(input)) this.#play(outcome);
    if (to === "capture") this.#capture.value?.(input);
    return to === "browser" ? "browser" : "taken";
  }

  /** Switch scanning and the house button get the input first, and the screen gets what they leave. */
  #play(outcome: Outcome<HTMLElement>): void {
    if (!("button" in outcome)) {
      if (!this.#switches.takes(outcome) && !this.wayHome.takes(outcome)) this.#deliver(outcome);
    } else if (!this.wayHome.takesTouch(outcome)) {
      outcome.button.toggleAttribute("data-held", outcome.type === "hold");
      if (outcome.type === "press" && outcome.button.isConnected) outcome.button.click();
    }
  }

  /** At Home a key starts the toy. One that may be the start of a chord does so only once it has come up alone. */
  #deliver(input: Input): void {
    if (input.type !== "key" || this.services.state.value.screen !== "home") return this.host.deliver(input);
    const lone = this.#loneChordKey;
    if (isPress(input))
      this.#loneChordKey = isChordKey(input) && this.input.held.value.size === 1 ? input : undefined;
    if (input.phase === "up" && lone?.code === input.code) this.host.deliver(lone);
    if (input.phase === "up" || (!isChordKey(input) && !holdOf(this.gate.shown.value)))
      this.host.deliver(input);
  }

  #captureInput(handler: InputHandler, lifetime: AbortSignal): void {
    this.#capture.value = handler;
    onEnd(lifetime, () => {
      if (this.#capture.peek() === handler) this.#capture.value = undefined;
    });
  }
}
