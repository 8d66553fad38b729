import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { languageFor, type Language } from "#app/base";
import {
  isTimerRunning,
  offersLockOnly,
  startRun,
  stepRun,
  type ActivityId,
  type LockStatus,
  type Run,
  type RunEvent,
  type RunStep,
  type Screen,
} from "#app/kiosk";
import { PARENTS_LEVEL, quietened, stepQuiet, type Quiet, type VolumeAction } from "#app/sound";
import {
  childrenAfter,
  firstScreen,
  gentlestSettings,
  MAX_CHILDREN,
  mayShow,
  newChild,
  playingChild,
  settingsBeforeChoice,
  settingsFor,
  type ChildChange,
  type Settings,
} from "#app/settings";
import type { Launch } from "./cli/plan";
import type { SettingsStore } from "./storage/settings-store";
import type { Storage } from "./storage/storage";

const TICK_MS = 1000;

export interface SessionParts {
  readonly launch: Launch;
  readonly systemLanguages: readonly string[];
  readonly storage: Storage;
}

interface SessionLock {
  readonly status: ReadonlySignal<LockStatus>;
  readonly controller: { lock(): void; unlock(): void };
}

/** Feeds the run's state machine its events, and carries out its effects. */
export class Session {
  readonly settings: SettingsStore;
  readonly mayHaveGamepad = signal(true);
  /** Whether a text field has the focus, as far as the page has said. */
  readonly isInTextField = signal(false);
  readonly #quiet = signal(PARENTS_LEVEL);
  readonly #parts: SessionParts;
  readonly #run: Signal<Run>;
  readonly #firstStep: RunStep;
  #lock: SessionLock | undefined;

  constructor(parts: SessionParts) {
    const { launch, storage } = parts;
    this.#parts = parts;
    this.settings = storage.settings;
    const { welcomed, timerMinutes } = this.#settingsOf(undefined);
    const isPinned = launch.activity !== undefined;
    this.#firstStep = startRun(
      {
        needsWelcome: !isPinned && !welcomed && !launch.lockOnly,
        isLockOnly: launch.lockOnly,
        isWindowed: launch.windowed,
        isPinned,
        screen: launch.activity ?? firstScreen(this.settings.current),
        timerMinutes,
      },
      performance.now(),
    );
    this.#run = signal(this.#firstStep.run);
    this.#followSettings();
  }

  get run(): Run {
    return this.#run.value;
  }

  get language(): Language {
    const { language } = this.settings.current;
    return language === "auto" ? languageFor(this.#parts.systemLanguages) : language;
  }

  /** What the volume keys have done to the parent's level. */
  get quiet(): Quiet {
    return this.#quiet.value;
  }

  /** The playing child's settings, as the volume keys have left them. */
  get settingsInForce(): Settings {
    const { childId } = this.run;
    const settings = childId ? this.#settingsOf(childId) : settingsBeforeChoice(this.settings.current);
    return quietened(settings, this.quiet);
  }

  /** Takes the lock, unless the welcome comes first. */
  start(lock: SessionLock): void {
    this.#lock = lock;
    this.#apply(this.#firstStep);
    const isCounting = computed(() => isTimerRunning(this.run));
    effect(() => {
      const ticker = isCounting.value ? setInterval(() => this.send({ type: "tick" }), TICK_MS) : undefined;
      return () => clearInterval(ticker);
    });
  }

  send(event: RunEvent): void {
    this.#apply(stepRun(this.#run.peek(), event, performance.now()));
  }

  finishWelcome(): void {
    this.updateSettings({ welcomed: true });
    this.settings.clearHistory();
    this.handOver(this.run.childId);
    this.send({ type: "welcomeFinished" });
  }

  /** After the rest screen the child's whole timer starts again, even if a sibling's had cut it short. */
  setGatePassed(isOn: boolean): void {
    batch(() => {
      if (isOn && this.run.phase === "resting")
        this.send({ type: "timerSet", minutes: this.#settingsOf(this.run.childId).timerMinutes });
      this.send({ type: "gate", isOn });
    });
  }

  showScreen(screen: Screen): void {
    if (mayShow(screen, this.settingsInForce)) this.send({ type: "showScreen", screen });
  }

  /** Takes that child to their own Home, or to their activity if they have no Home. */
  pickFace(childId: string): void {
    batch(() => {
      this.send({ type: "chooseChild", childId, minutes: this.#settingsOf(childId).timerMinutes });
      this.send({ type: "showScreen", screen: "home" });
      this.#leaveForbiddenScreen();
    });
  }

  /** With no `childId`, play starts as it does at a launch. */
  handOver(childId: string | undefined, activity?: ActivityId): void {
    const { startWith, timerMinutes } = this.#settingsOf(childId);
    const screen = activity ?? (childId ? startWith : firstScreen(this.settings.current));
    this.send({ type: "handOver", childId, screen, minutes: timerMinutes });
  }

  get canLockOnly(): boolean {
    const system = this.#lock?.status.value.system;
    return !this.run.isWindowed && system !== undefined && offersLockOnly(system);
  }

  setLockOnly(isOn: boolean): void {
    if (this.canLockOnly) this.send({ type: "lockOnly", isOn });
  }

  changeVolume(action: VolumeAction): void {
    this.#quiet.value = stepQuiet(this.#quiet.value, action);
  }

  updateSettings(patch: Partial<Settings>): void {
    const isVolume = patch.volume !== undefined || patch.muted !== undefined;
    batch(() => {
      // Changing the volume or Mute in the panel resets what the volume keys did.
      if (isVolume) this.#quiet.value = PARENTS_LEVEL;
      const subject = patch.volume === undefined ? undefined : "volume";
      this.settings.change({ name: { what: isVolume ? "volume" : "settings" }, subject, patch: () => patch });
    });
  }

  updateChild(change: ChildChange): void {
    const who = change.name ?? this.settings.current.children.find(({ id }) => id === change.id)?.name;
    const what =
      change.name !== undefined ? "name" : (change.face ?? change.framing) ? "picture" : "settings";
    const subject = change.name !== undefined || change.framing ? `${what} child ${change.id}` : undefined;
    this.settings.change({
      name: { what, who },
      subject,
      patch: (now) => ({ children: childrenAfter(now, change) }),
    });
  }

  /** The id is new every time, so that nobody inherits the games of a child who was removed. */
  addChild(): string {
    const id = Date.now().toString(36);
    this.settings.change({
      name: { what: "add" },
      patch: ({ children }) => ({ children: [...children, newChild(id, children)].slice(0, MAX_CHILDREN) }),
    });
    return id;
  }

  /** The last child stays. */
  removeChild(childId: string): void {
    const who = this.settings.current.children.find(({ id }) => id === childId)?.name;
    this.settings.change({
      name: { what: "remove", who },
      patch: ({ children }) =>
        children.length > 1 ? { children: children.filter(({ id }) => id !== childId) } : {},
    });
  }

  /** Restarts the running game, or it would save the erased progress again. */
  eraseProgress(childId: string): void {
    this.#parts.storage.progress.erase(childId);
    if (childId === playingChild(this.settings.current, this.run.childId).id)
      this.send({ type: "restartScreen", screen: this.run.screen });
  }

  /** Makes the run agree with the settings, however they have changed: by a button, an Undo or a slap's undoing. */
  #followSettings(): void {
    let before = this.settings.current;
    computed(() => this.settings.current).subscribe((now) =>
      batch(() => {
        if (now === before) return;
        const { childId } = this.run;
        const { id } = playingChild(before, childId);
        const minutes = this.#settingsOf(childId).timerMinutes;
        if (now.children.every((child) => child.id !== id))
          this.send({
            type: "handOver",
            childId: undefined,
            screen: "home",
            minutes: this.#settingsOf(undefined).timerMinutes,
          });
        else if (minutes !== this.#settingsOf(childId, before).timerMinutes)
          this.send({ type: "timerSet", minutes });
        before = now;
        this.#leaveForbiddenScreen();
      }),
    );
  }

  #settingsOf(childId: string | undefined, family = this.settings.current): Settings {
    const child = settingsFor(family, playingChild(family, childId));
    return childId ? child : { ...child, ...gentlestSettings(family) };
  }

  /** Takes the child to their first screen if they may not be where they are. */
  #leaveForbiddenScreen(): void {
    const { screen, childId } = this.run;
    const settings = this.#settingsOf(childId);
    const isAskingWhoPlays = screen === "home" && childId === undefined && settings.children.length > 1;
    if (!isAskingWhoPlays && !mayShow(screen, settings))
      this.send({ type: "showScreen", screen: settings.startWith });
  }

  #apply({ run, effect: action }: RunStep): void {
    this.#run.value = run;
    if (action) this.#lock?.controller[action]();
  }
}
