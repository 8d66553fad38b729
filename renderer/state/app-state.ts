import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import {
  booksToLoad,
  keyTableOf,
  otherPictures,
  printedKeysOf,
  wordSource,
  type Book,
  type FaceSource,
  type Keyboard,
  type KeyTable,
  type Layout,
} from "#app/keys";
import type { Bridge, Snapshot } from "#app/bridge";
import { loadBook, loadStrings, type Strings } from "#app/i18n";
import type { Language, WordLanguage } from "#app/base";
import { ownKeysInUse, type Settings } from "#app/settings";

/** Main's snapshot, with what follows from it. */
export interface AppState extends Snapshot, FaceSource {
  readonly strings: Strings;
  /** The language of the letters on the keys, and so of `book`. */
  readonly bookLanguage: WordLanguage;
  /** The language of `secondBook`. */
  readonly secondLanguage: WordLanguage | undefined;
  /** What each key gives before the family's own keys are laid over it. */
  readonly printedKeys: KeyTable;
  readonly keyTable: KeyTable;
  /** Chromium's map of the keyboard: its Latin layout if it has one, whichever is active. */
  readonly layoutMap: Layout;
  readonly isCalm: boolean;
  /** The same, for a child who has other settings than the one who is playing. */
  readonly withSettings: (settings: Settings) => Promise<AppState | undefined>;
}

interface Inputs {
  readonly snapshot: Snapshot;
  readonly keyboard: Keyboard;
  readonly guess: Layout;
  /** Loaded ahead, since a key's first press may need another script's book at once. */
  readonly booksWanted: readonly WordLanguage[];
  readonly prefersCalm: boolean;
}

const loadedStrings = new Map<Language, Strings>();
const loadedBooks = new Map<WordLanguage, Book>();

async function loadWords(inputs: Inputs): Promise<void> {
  const { language } = inputs.snapshot;
  await Promise.all([
    loadStrings(language).then((strings) => loadedStrings.set(language, strings)),
    ...inputs.booksWanted.map(async (each) => loadedBooks.set(each, await loadBook(each))),
  ]);
}

/** `undefined` until the words have loaded. */
function appStateOf(inputs: Inputs): AppState | undefined {
  const { snapshot, keyboard, guess, booksWanted, prefersCalm } = inputs;
  const source = wordSource(snapshot, keyboard, guess);
  const strings = loadedStrings.get(snapshot.language);
  const book = loadedBooks.get(source.bookLanguage);
  if (!strings || !book || booksWanted.some((each) => !loadedBooks.has(each))) return undefined;
  const { settings, builtInKeys } = snapshot;
  const printed = printedKeysOf(builtInKeys, {
    book,
    source,
    keyboard,
    guess,
    letterCase: settings.letterCase,
  });
  return {
    ...snapshot,
    strings,
    book,
    bookLanguage: source.bookLanguage,
    secondBook: source.secondLanguage && loadedBooks.get(source.secondLanguage),
    secondLanguage: source.secondLanguage,
    otherPictures: otherPictures(book, keyTableOf(builtInKeys)),
    printedKeys: keyTableOf(printed),
    keyTable: keyTableOf(printed, ownKeysInUse(settings)),
    layoutMap: guess,
    isCalm: settings.calm === "auto" ? prefersCalm : settings.calm === "on",
    async withSettings(others) {
      const changed = { ...snapshot, settings: others };
      const theirs = { ...inputs, snapshot: changed, booksWanted: booksToLoad(changed, guess) };
      await loadWords(theirs);
      return appStateOf(theirs);
    },
  };
}

export async function followMain(
  bridge: Bridge,
  keyboard: ReadonlySignal<Keyboard>,
): Promise<ReadonlySignal<AppState>> {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const prefersCalm = signal(reducedMotion.matches);
  reducedMotion.addEventListener("change", ({ matches }) => (prefersCalm.value = matches));

  // Listening before asking leaves no moment in which a change could be missed.
  const latest = signal<Snapshot>();
  bridge.onSnapshot((snapshot) => (latest.value = snapshot));
  const [first, layoutMap] = await Promise.all([
    bridge.getSnapshot(),
    navigator.keyboard.getLayoutMap().catch(() => []),
  ]);
  const guess = new Map(layoutMap);
  const snapshot = computed(() => latest.value ?? first);
  const booksWanted = computed(() => booksToLoad(snapshot.value, guess));
  const inputs = computed((): Inputs => ({
    snapshot: snapshot.value,
    keyboard: keyboard.value,
    guess,
    booksWanted: booksWanted.value,
    prefersCalm: prefersCalm.value,
  }));

  // A change of language shows once its words have loaded. Any other shows at once.
  return new Promise((resolve) => {
    let state: Signal<AppState> | undefined;
    function update(): void {
      const now = appStateOf(inputs.peek());
      if (!now) void loadWords(inputs.peek()).then(update);
      else if (state) state.value = now;
      else resolve((state = signal(now)));
    }
    inputs.subscribe(update);
  });
}
