import type { Snapshot, Stage } from "#app/bridge";
import { languageFor, type Language } from "#app/i18n";
import { withPuzzle } from "#app/lights-out";
import type { LockStatus } from "#app/lock";
import { speechLanguage, type Screen, type Settings } from "#app/settings";
import type { KeyRow } from "#app/toy";
import type { Launch } from "./cli/plan";
import { PlayTimer } from "./play-timer";
import { ProgressStore } from "./store/progress-store";
import { SettingsStore } from "./store/settings-store";

export interface SessionParts {
  readonly launch: Launch;
  readonly about: Snapshot["about"];
  readonly systemLanguages: readonly string[];
  readonly builtInKeys: (language: Language) => readonly KeyRow[];
  readonly lock: { readonly status: LockStatus; lock(): void };
  readonly onChange: () => void;
}

/** One run of the app: what stage it is at, and everything that must outlive a reload of the page. */
export class Session {
  readonly progress: ProgressStore;
  readonly #parts: SessionParts;
  readonly #settings: SettingsStore;
  readonly #timer: PlayTimer;
  #screen: Screen;
  #isWelcoming: boolean;
  #hasPlayBegun = false;
  #isGrownUpPresent = false;

  constructor(parts: SessionParts) {
    const { launch, about, onChange } = parts;
    this.#parts = parts;
    this.#settings = new SettingsStore(about.folder, launch.overrides, onChange);
    this.progress = new ProgressStore(about.folder, onChange);
    this.#timer = new PlayTimer(onChange);
    this.#timer.reset(this.#settings.current.timerMinutes);
    this.#screen = launch.activity ?? this.#settings.current.startWith;
    this.#isWelcoming = !launch.activity && !this.#settings.current.welcomed;
    if (launch.puzzle) this.progress.save(withPuzzle(this.progress.load(), launch.puzzle));
  }

  get stage(): Stage {
    if (this.#isWelcoming) return "welcome";
    if (this.#hasPlayBegun) return this.#timer.hasEnded ? "goodnight" : "play";
    const { phase } = this.#parts.lock.status;
    return phase === "waiting" || phase === "unavailable" ? "lockWarning" : "starting";
  }

  /** Before play begins it is the parent who sits at the computer; afterwards only the gate says so. */
  get isGrownUpPresent(): boolean {
    return this.#isGrownUpPresent || !this.#hasPlayBegun;
  }

  get language(): Language {
    const { language } = this.#settings.current;
    return language === "auto" ? languageFor(this.#parts.systemLanguages) : language;
  }

  get snapshot(): Snapshot {
    const { launch, about, lock, builtInKeys, systemLanguages } = this.#parts;
    const settings = this.#settings.current;
    const tableLanguage = settings.keyTable === "auto" ? this.language : settings.keyTable;
    return {
      stage: this.stage,
      screen: this.#screen,
      isPinned: launch.activity !== undefined,
      settings,
      language: this.language,
      speechLanguage: speechLanguage(settings, tableLanguage, systemLanguages[0] ?? "en"),
      builtInKeys: builtInKeys(tableLanguage),
      lock: lock.status,
      notices: [...this.#settings.notices, ...this.progress.notices],
      about,
    };
  }

  /** Takes the lock, unless the welcome comes first. Play begins once the lock is held. */
  start(): void {
    if (this.#isWelcoming) return;
    if (this.#parts.launch.windowed) this.playUnlocked();
    else this.#parts.lock.lock();
  }

  finishWelcome(): void {
    this.#isWelcoming = false;
    this.#settings.update({ welcomed: true });
    this.start();
    this.refresh();
  }

  playUnlocked(): void {
    this.#hasPlayBegun = true;
    this.refresh();
  }

  showScreen(screen: Screen): void {
    this.#screen = screen;
  }

  setGrownUpPresent(isPresent: boolean): void {
    if (isPresent && this.#timer.hasEnded) this.#timer.reset(this.#settings.current.timerMinutes);
    this.#isGrownUpPresent = isPresent;
    this.refresh();
  }

  updateSettings(patch: Partial<Settings>): void {
    this.#settings.update(patch);
    if (patch.timerMinutes !== undefined) this.#timer.reset(patch.timerMinutes);
    this.refresh();
  }

  /** Call after the lock has changed. */
  refresh(): void {
    const { phase } = this.#parts.lock.status;
    if (phase === "locked") this.#hasPlayBegun = true;
    this.#timer.setRunning(this.stage === "play" && !this.#isGrownUpPresent && phase !== "released");
    this.#parts.onChange();
  }

  async flush(): Promise<void> {
    await Promise.all([this.#settings.flush(), this.progress.flush()]);
  }
}
