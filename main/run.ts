import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { computed, effect } from "@preact/signals-core";
import { app, powerSaveBlocker, type WebContents } from "electron";
import type { Snapshot } from "#app/bridge";
import { loadStrings } from "#app/i18n";
import { isEngaged } from "#app/lock";
import { isGrownUpPresent, keepsDisplayAwake, stageOf } from "#app/run";
import type { KeyRow } from "#app/toy";
import { version } from "../package.json";
import type { Launch } from "./cli/plan";
import { prepareLock } from "./lock";
import { openLog } from "./log";
import { createConverter } from "./media/converter";
import { Recorder } from "./media/recorder";
import { MediaStore } from "./media/store";
import { guardClosing } from "./page/close-guard";
import { answerRequests, tell } from "./page/ipc";
import { askWhetherToQuit, offerWayOut } from "./page/last-resort";
import { PAGE_URL, servePage } from "./page/security";
import { keepPageAlive } from "./page/watchdog";
import { createWindow } from "./page/window";
import { requestHandlers } from "./requests";
import { Session } from "./session";
import { Shutdown } from "./shutdown";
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

/** Makes the parts of a run and joins them up. `folder` holds the user's files. */
export async function run(launch: Launch, folder: string, system: System): Promise<void> {
  const built = __dirname;
  const logFile = join(folder, "playpen.log");
  const log = openLog(logFile);
  const shutdown = new Shutdown(log, system);
  const quit = (): void => shutdown.quit("the parent's word");

  await app.whenReady();
  // No sooner: until now Chromium sets environment variables, which can crash a thread that is reading them.
  const joinLock = await prepareLock(system, { scriptsFolder: built, dataFolder: folder }, log);
  const pageFolder = join(built, "page");
  const media = new MediaStore(join(folder, "media"), createConverter(pageFolder, log));
  servePage(pageFolder, (name) => media.read(name));
  const window = createWindow(built, launch.windowed, system);
  const page = window.webContents;
  const { controller: lock, emergencyExit } = joinLock(window, {
    onStatus: (status) => session.reportLock(status),
    onSwallowedKey: (input) => tell(page, "key", input),
    onEmergencyChord: () => shutdown.quit("the gate chord, as the page keeps failing"),
  });
  const session: Session = new Session({
    launch,
    about: { version, folder, logFile },
    systemLanguages: app.getPreferredSystemLanguages(),
    builtInKeys: JSON.parse(readFileSync(join(built, "built-in-keys.json"), "utf8")) as KeyRow[],
    lock,
    media,
  });

  effect(() => media.follow(session.settings.saved, () => session.settings.flush()));
  // Taken out of the plan, which lasts as long as the run: a pack's originals are large.
  page.once("did-finish-load", () => launch.media.splice(0).forEach((source) => void media.add(source)));
  if (launch.warning) process.stderr.write(`${launch.warning}\n`);

  const recorder = new Recorder(pageFolder, lock, system);
  effect(() => (isGrownUpPresent(session.run) ? undefined : recorder.stop()));

  const handlers = requestHandlers({
    media,
    recorder,
    session,
    lock,
    window,
    licencesFile: join(built, "licences.txt"),
    quit,
  });
  answerRequests(page, PAGE_URL, handlers, () => isGrownUpPresent(session.run));
  const stopWatching = keepPageAlive(page, PAGE_URL, log, {
    onGone: () => session.send({ type: "pageGone" }),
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
  shutdown.onQuit(stopWatching);
  shutdown.onQuit(() => lock.end());
  shutdown.onQuit(() => emergencyExit.disarm());
  shutdown.onQuit(() => session.flush());
  shutdown.onQuit(() => media.flush());

  log.info(`Playpen ${version} started on Electron ${process.versions.electron}`);
  session.start();
  sendSnapshots(session, page);
  keepDisplayAwake(session);
  system.watchGamepads?.((isPluggedIn) => (session.mayHaveGamepad.value = isPluggedIn));
  if (launch.activity && !launch.windowed) process.stdout.write(`${await printedWayOut(session.language)}\n`);
}
