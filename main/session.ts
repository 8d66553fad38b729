import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { FamilyWork, Notice, Snapshot } from "#app/bridge";
import { languageFor, speaksSystemLanguage, type Language } from "#app/i18n";
import { offersLockOnly, type LockStatus } from "#app/lock";
import { PARENTS_LEVEL, quietened, stepQuiet, type VolumeAction } from "#app/quiet";
import {
  duskOf,
  isTimerRunning,
  stageOf,
  startRun,
  stepRun,
  timeLeftMs,
  type Run,
  type RunEvent,
  type RunStep,
} from "#app/run";
import { DEFAULT_SETTINGS, FIRST_CHILD, type Settings } from "#app/settings";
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
    // Arithmetic needs no words, so it is for a parent who may not read any that Playpen has.
    const canRead = launch.overrides.language !== undefined || speaksSystemLanguage(parts.systemLanguages);
    const defaults: Settings = { ...DEFAULT_SETTINGS, gateQuestion: canRead ? "words" : "arithmetic" };
    this.settings = new SettingsStore(about.folder, launch.overrides, defaults);
    this.progress = new ProgressStore(about.folder);
    this.paintings = new PaintingStore(about.folder);
    const { welcomed, startWith, timerMinutes } = this.settings.current;
    const isPinned = launch.activity !== undefined;
    this.#firstStep = startRun(
      {
        needsWelcome: !isPinned && !welcomed && !launch.lockOnly,
        isLockOnly: launch.lockOnly,
        isWindowed: launch.windowed,
        isPinned,
        screen: launch.activity ?? startWith,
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
    this.send({ type: "welcomeFinished" });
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
      // What the parent sets in the panel is what they then hear.
      if (patch.volume !== undefined || patch.muted !== undefined) this.#quiet.value = PARENTS_LEVEL;
      this.settings.update(patch);
    });
    if (patch.timerMinutes !== undefined) this.send({ type: "timerSet", minutes: patch.timerMinutes });
  }

  /** A game in hand would otherwise save what was just erased. */
  eraseProgress(childId: string): void {
    this.progress.erase(childId);
    if (childId === this.snapshot.value.child.id)
      this.send({ type: "restartScreen", screen: this.run.screen });
  }

  async flush(): Promise<void> {
    await Promise.all([this.settings.flush(), this.progress.flush(), this.paintings.flush()]);
  }

  #apply({ run, effect: action }: RunStep): void {
    this.#run.value = run;
    if (action) this.#parts.lock[action]();
  }

  #snapshot(): Snapshot {
    const { launch, about, builtInKeys, systemLanguages } = this.#parts;
    const { run, language } = this;
    const quiet = this.#quiet.value;
    const settings = quietened(this.settings.current, quiet);
    const chosen = settings.children.find(({ id }) => id === run.childId);
    const leftMs = timeLeftMs(run);
    return {
      ...this.#parts.familyWork(),
      stage: stageOf(run),
      screen: run.screen,
      visit: run.visit,
      isPinned: run.isPinned,
      givenPuzzle: run.visit === 0 ? launch.puzzle : undefined,
      child: chosen ?? settings.children[0] ?? FIRST_CHILD,
      isChildChosen: chosen !== undefined,
      minutesLeft: leftMs && Math.ceil(leftMs / 60_000),
      dusk: duskOf(run),
      isPanelOpen: run.isGatePassed,
      isHidden: run.isHidden ?? false,
      isLockOnly: run.isLockOnly ?? false,
      canLockOnly: this.canLockOnly,
      settings,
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
