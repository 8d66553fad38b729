import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { FamilyWork, Notice, Snapshot } from "#app/bridge";
import { languageFor, speaksSystemLanguage, type Language } from "#app/i18n";
import { offersLockOnly, type LockStatus } from "#app/lock";
import { PARENTS_LEVEL, quietened, stepQuiet, type VolumeAction } from "#app/quiet";
import {
  duskOf,
  isTimerRunning,
  shapeOf,
  stageOf,
  startRun,
  stepRun,
  timeLeftMs,
  type Run,
  type RunEvent,
  type RunStep,
} from "#app/run";
import {
  changeChild,
  defaultSettings,
  firstScreen,
  gentlestSettings,
  mayShow,
  playingChild,
  settingsBeforeChoice,
  settingsFor,
  type ActivityId,
  type ChildChange,
  type Screen,
  type Settings,
} from "#app/settings";
import type { KeyRow } from "#app/toy";
import type { Launch } from "./cli/plan";
import { PaintingStore } from "./paintings/store";
import { ProgressStore } from "./store/progress-store";
import { SettingsStore } from "./store/settings-store";

const TICK_MS = 1000;

export interface SessionParts {
  readonly launch: Launch;
  readonly about: Snapshot["about"];
  readonly systemLanguages: readonly string[];
  readonly builtInKeys: readonly KeyRow[];
  readonly media: { readonly notices: readonly Notice[] };
  readonly familyWork: () => FamilyWork;
  readonly lock: { readonly status: LockStatus; lock(): void; unlock(): void };
}

/** Feeds the run's state machine its events, carries out its effects, and derives what the page shows. */
export class Session {
  readonly settings: SettingsStore;
  readonly progress: ProgressStore;
  readonly paintings: PaintingStore;
  readonly snapshot: ReadonlySignal<Snapshot>;
  readonly mayHaveGamepad = signal(true);
  /** Whether a text field has the focus, as far as the page has said. */
  readonly isInTextField = signal(false);
  readonly #quiet = signal(PARENTS_LEVEL);
  readonly #parts: SessionParts;
  readonly #run: Signal<Run>;
  readonly #lockStatus: Signal<LockStatus>;
  readonly #firstStep: RunStep;

  constructor(parts: SessionParts) {
    const { launch, about, lock } = parts;
    this.#parts = parts;
    this.settings = new SettingsStore(about.folder, launch.overrides, (chosen) =>
      defaultSettings(chosen, speaksSystemLanguage(parts.systemLanguages)),
    );
    this.progress = new ProgressStore(about.folder);
    this.paintings = new PaintingStore(about.folder);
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
    this.#lockStatus = signal(lock.status);
    this.snapshot = computed(() => this.#snapshot());
  }

  get run(): Run {
    return this.#run.value;
  }

  get language(): Language {
    const { language } = this.settings.current;
    return language === "auto" ? languageFor(this.#parts.systemLanguages) : language;
  }

  /** Takes the lock, unless the welcome comes first. */
  start(): void {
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

  reportLock(status: LockStatus): void {
    batch(() => {
      this.#lockStatus.value = status;
      this.send({ type: "lock", phase: status.phase });
    });
  }

  finishWelcome(): void {
    this.settings.update({ welcomed: true });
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
    if (mayShow(screen, this.#settingsInForce())) this.send({ type: "showScreen", screen });
  }

  pickFace(childId: string): void {
    batch(() => {
      this.send({ type: "chooseChild", childId, minutes: this.#settingsOf(childId).timerMinutes });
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
    return !this.run.isWindowed && offersLockOnly(this.#lockStatus.value.system);
  }

  setLockOnly(isOn: boolean): void {
    if (this.canLockOnly) this.send({ type: "lockOnly", isOn });
  }

  changeVolume(action: VolumeAction): void {
    this.#quiet.value = stepQuiet(this.#quiet.value, action);
  }

  updateSettings(patch: Partial<Settings>): void {
    batch(() => {
      // Changing the volume or Mute in the panel resets what the volume keys did.
      if (patch.volume !== undefined || patch.muted !== undefined) this.#quiet.value = PARENTS_LEVEL;
      const before = this.#settingsOf(this.run.childId);
      this.settings.update(patch);
      const { timerMinutes } = this.#settingsOf(this.run.childId);
      if (timerMinutes !== before.timerMinutes) this.send({ type: "timerSet", minutes: timerMinutes });
      this.#leaveForbiddenScreen();
    });
  }

  updateChild(change: ChildChange): void {
    const { children } = this.settings.current;
    this.updateSettings({
      children: children.map((child) => (child.id === change.id ? changeChild(child, change) : child)),
    });
  }

  /** If they were playing, Home asks who plays next. */
  removeChild(childId: string): void {
    const children = this.settings.current.children.filter(({ id }) => id !== childId);
    if (children.length === 0) return;
    const wasPlaying = childId === this.snapshot.value.child.id;
    batch(() => {
      this.settings.update({ children });
      this.progress.erase(childId);
      this.paintings.erase(childId);
      const minutes = this.#settingsOf(undefined).timerMinutes;
      if (wasPlaying) this.send({ type: "handOver", childId: undefined, screen: "home", minutes });
      this.#leaveForbiddenScreen();
    });
  }

  /** Restarts the running game, or it would save the erased progress again. */
  eraseProgress(childId: string): void {
    this.progress.erase(childId);
    if (childId === this.snapshot.value.child.id)
      this.send({ type: "restartScreen", screen: this.run.screen });
  }

  async flush(): Promise<void> {
    await Promise.all([this.settings.flush(), this.progress.flush(), this.paintings.flush()]);
  }

  #settingsOf(childId: string | undefined): Settings {
    const family = this.settings.current;
    const child = settingsFor(family, playingChild(family, childId));
    return childId ? child : { ...child, ...gentlestSettings(family) };
  }

  #settingsInForce(): Settings {
    const { childId, screen } = this.run;
    return childId ? this.#settingsOf(childId) : settingsBeforeChoice(this.settings.current, screen);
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
    if (action) this.#parts.lock[action]();
  }

  #snapshot(): Snapshot {
    const { launch, about, builtInKeys, systemLanguages } = this.#parts;
    const { run, language } = this;
    const quiet = this.#quiet.value;
    const familySettings = this.settings.current;
    const child = playingChild(familySettings, run.childId);
    const settings = quietened(this.#settingsInForce(), quiet);
    const leftMs = timeLeftMs(run);
    return {
      ...this.#parts.familyWork(),
      stage: stageOf(run),
      screen: run.screen,
      visit: run.visit,
      isPinned: run.isPinned,
      givenPuzzle: run.visit === 0 ? launch.puzzle : undefined,
      child,
      isChildChosen: child.id === run.childId,
      minutesLeft: leftMs && Math.ceil(leftMs / 60_000),
      dusk: duskOf(run),
      isPanelOpen: run.isGatePassed,
      isHidden: run.parentHas !== undefined,
      isLockOnly: run.isLockOnly,
      shape: shapeOf(run),
      canLockOnly: this.canLockOnly,
      settings,
      familySettings,
      quiet,
      hidesSavedKeys: this.settings.hidesSavedKeys,
      language,
      isLanguageTheirs: settings.language !== "auto" || speaksSystemLanguage(systemLanguages),
      systemLanguages,
      builtInKeys,
      lock: this.#lockStatus.value,
      mayHaveGamepad: this.mayHaveGamepad.value,
      notices: [
        ...this.settings.notices,
        ...this.progress.notices,
        ...this.paintings.notices,
        ...this.#parts.media.notices,
      ],
      about,
    };
  }
}
