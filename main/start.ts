import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { computed, effect } from "@preact/signals-core";
import { app, dialog, powerSaveBlocker, type WebContents } from "electron";
import type { Snapshot } from "#app/bridge";
import { languageFor, speaksSystemLanguage } from "#app/base";
import { loadStrings } from "#app/i18n";
import {
  isEngaged,
  isGrownUpPresent,
  keepsDisplayAwake,
  locksScreenOnCrash,
  offersLockOnly,
  shapeOf,
  stageOf,
} from "#app/kiosk";
import { defaultSettings } from "#app/settings";
import type { KeyRow } from "#app/keys";
import { version } from "../package.json";
import type { Launch } from "./cli/plan";
import { sendReply } from "./cli/reply";
import { Family } from "./family/family";
import { takeInDraft } from "./family/released-draft";
import { prepareLock } from "./lock";
import { showInOwnProcess } from "./lock/dialog-process";
import { FileChoice } from "./lock/file-choice";
import { Dialogs } from "./lock/dialogs";
import type { LockController } from "./lock/lock-controller";
import { openLog, type Log } from "./base/log";
import { createConverter } from "./family/media/converter";
import { Recorder } from "./family/media/recorder";
import { MediaStore } from "./storage/media-store";
import { guardClosing } from "./window/close-guard";
import { followHiding } from "./hiding";
import { answerRequests, tell } from "./window/ipc";
import { askWhetherToQuit, offerWayOut } from "./window/last-resort";
import { PAGE_URL, servePage } from "./window/security";
import { keepPageAlive } from "./window/watchdog";
import { createWindow, fitWindow } from "./window/window";
import { PaintingStore } from "./paint/store";
import { requestHandlers } from "./requests";
import { Session } from "./session";
import { Shutdown } from "./shutdown";
import type { OnlyCopy } from "./single-copy";
import { ProgressStore } from "./storage/progress-store";
import { SettingsStore } from "./storage/settings-store";
import { deleteExpired, flushStorage, recoverOwners, type Storage } from "./storage/storage";
import { runAfterExit } from "./systems/after-exit";
import { openProbes } from "./systems/probes";
import type { System } from "./systems/system";
import { printedWayOut } from "./systems/way-out";

function sendSnapshots(session: Session, page: WebContents): void {
  let sent: Snapshot | undefined;
  session.snapshot.subscribe((snapshot) => {
    // Most ticks of the play timer change nothing that the page shows.
    if (!isDeepStrictEqual(snapshot, sent)) tell(page, "snapshot", snapshot);
    sent = snapshot;
  });
}

function keepDisplayAwake(session: Session): void {
  const isWanted = computed(() => keepsDisplayAwake(session.run));
  effect(() => {
    if (!isWanted.value) return undefined;
    const blocker = powerSaveBlocker.start("prevent-display-sleep");
    return () => void powerSaveBlocker.stop(blocker);
  });
}

/** If Playpen dies while a child has the computer, the system's password screen comes up. */
function lockScreenOnCrash(session: Session, shutdown: Shutdown, system: System, log: Log): void {
  const isWanted = computed(() => locksScreenOnCrash(session.run));
  const stop = effect(() =>
    isWanted.value ? runAfterExit(system.screenLocker, (message) => log.warn(message)) : undefined,
  );
  shutdown.onQuit((exitCode) => (exitCode === 0 ? stop() : undefined));
}

/** Tells the lock and the window when Lock only starts or ends, and the lock when the parent is typing. */
function followMode(session: Session, lock: LockController, fit: () => void): void {
  const isLockOnly = computed(() => session.run.isLockOnly);
  const isTyping = computed(() => session.run.isGatePassed && session.isInTextField.value);
  computed(() => ({ isLockOnly: isLockOnly.value, isTyping: isTyping.value })).subscribe((mode) =>
    lock.setMode(mode),
  );
  computed(() => shapeOf(session.run)).subscribe(fit);
}

/** Whoever started it from a menu has no terminal, so the reason is shown as well as printed. */
async function refuseLockOnly({ overrides: { language = "auto" } }: Launch): Promise<never> {
  const { lockOnly } = await loadStrings(
    language === "auto" ? languageFor(app.getPreferredSystemLanguages()) : language,
  );
  if (!process.stderr.isTTY)
    await dialog.showMessageBox({ title: "Playpen", message: lockOnly.unavailable, defaultId: 0 });
  return sendReply({ kind: "reply", exitCode: 2, text: `playpen: --lock-only: ${lockOnly.unavailable}` });
}

/** Makes the parts of a run and joins them up. `folder` holds the user's files. */
export async function run(launch: Launch, folder: string, system: System, onlyCopy: OnlyCopy): Promise<void> {
  const built = __dirname;
  const logFile = join(folder, "playpen.log");
  const log = openLog(logFile);
  const shutdown = new Shutdown(log, system);
  const quit = (): void => shutdown.quit("the parent's word");

  await app.whenReady();
  if (launch.lockOnly && !offersLockOnly(system.lockSystem)) return refuseLockOnly(launch);
  // Not earlier: until now Chromium sets environment variables, which can crash a thread that is reading them.
  const joinLock = await prepareLock(system, { scriptsFolder: built, dataFolder: folder }, log);
  const pageFolder = join(built, "page");
  const media = new MediaStore(join(folder, "media"), createConverter(pageFolder, log));
  const systemLanguages = app.getPreferredSystemLanguages();
  const paintings = new PaintingStore(folder);
  const storage: Storage = {
    settings: new SettingsStore(folder, launch.overrides, (chosen) =>
      defaultSettings(chosen, speaksSystemLanguage(systemLanguages)),
    ),
    progress: new ProgressStore(folder),
    paintings,
    media,
  };
  await takeInDraft(folder, storage.settings);
  await recoverOwners(storage);
  void deleteExpired(storage, Date.now());
  servePage(pageFolder, (name) => media.read(name));
  const window = createWindow(built, launch, system);
  const page = window.webContents;
  function fit(): void {
    if (!launch.windowed && session.run.parentHas !== "hidden")
      fitWindow(window, shapeOf(session.run), system);
  }
  const { controller: lock, emergencyExit } = joinLock(window, {
    fitWindow: fit,
    onStatus: (status) => session.reportLock(status),
    onSwallowedKey: (input) => tell(page, "key", input),
    onEmergencyChord: () => shutdown.quit("the gate chord, as the page keeps failing"),
  });
  const session: Session = new Session({
    launch,
    about: { version, folder, logFile },
    systemLanguages,
    builtInKeys: JSON.parse(readFileSync(join(built, "built-in-keys.json"), "utf8")) as KeyRow[],
    lock,
    storage,
    familyState: () => family.state,
  });

  // Taken out of the plan, which lasts as long as the run: a pack's originals are large.
  page.once("did-finish-load", () => launch.media.splice(0).forEach((source) => void media.convert(source)));
  if (launch.warning) process.stderr.write(`${launch.warning}\n`);

  const probes = openProbes(system, (message) => log.warn(message));
  const dialogs = new Dialogs({
    lock,
    log,
    keysDown: probes.keysDown,
    showFileDialog: showInOwnProcess,
    isGrownUpPresent: computed(() => isGrownUpPresent(session.run)),
    closePanel: () => session.send({ type: "gate", isOn: false }),
  });
  const family: Family = new Family(storage, new Recorder(pageFolder, dialogs), systemLanguages[0]);
  computed(() => isGrownUpPresent(session.run)).subscribe((isPresent) => family.followPanel(isPresent));

  const handlers = requestHandlers({
    storage,
    paintings,
    family,
    session,
    system,
    lock,
    dialogs,
    files: new FileChoice(dialogs),
    keysUp: probes.keysUp,
    reportFailure: (cause) => watchdog.reportFailure(cause),
    window,
    licencesFile: join(built, "licences.txt"),
    quit,
  });
  answerRequests(page, PAGE_URL, handlers, () => isGrownUpPresent(session.run));
  const watchdog = keepPageAlive(page, PAGE_URL, log, {
    onGone() {
      dialogs.abandon("the page is gone");
      session.isInTextField.value = false;
      session.send({ type: "pageGone" });
    },
    onKeepsFailing: offerWayOut(
      emergencyExit,
      async () => askWhetherToQuit(window, await loadStrings(session.language)),
      quit,
    ),
    onRecovered: () => emergencyExit.disarm(),
  });

  const mayQuit = (): boolean => !isEngaged(lock.status.phase) || stageOf(session.run) === "lockWarning";
  guardClosing(window, { isWelcoming: () => session.run.phase === "welcome", mayClose: mayQuit, quit });
  shutdown.obeySystem(window, () => !system.canKeysRequestQuit || mayQuit());
  shutdown.onQuit(watchdog.stop);
  shutdown.onQuit(() => lock.end());
  shutdown.onQuit(() => emergencyExit.disarm());
  shutdown.onQuit(() => flushStorage(storage));
  shutdown.onQuit(() => family.end().then(() => flushStorage(storage)));

  log.info(`Playpen ${version} started on Electron ${process.versions.electron}`);
  lockScreenOnCrash(session, shutdown, system, log);
  session.start();
  followMode(session, lock, fit);
  followHiding({ session, lock, dialogs, window, system, onlyCopy });
  sendSnapshots(session, page);
  keepDisplayAwake(session);
  system.watchGamepads?.((isPluggedIn) => (session.mayHaveGamepad.value = isPluggedIn));
  if ((launch.activity || launch.lockOnly) && !launch.windowed)
    process.stdout.write(`${await printedWayOut(session.language)}\n`);
}
