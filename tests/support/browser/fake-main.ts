/* Main without Electron: the real session, stores and handlers, with no window, no lock and no converter. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { computed, signal } from "@preact/signals-core";
import { isGrownUpPresent } from "#app/kiosk";
import { planRun, type Launch } from "../../../main/cli/plan";
import { Family } from "../../../main/family/family";
import { openStorage } from "../../../main/open-storage";
import { requestHandlers } from "../../../main/requests";
import { Session } from "../../../main/session";
import { snapshotOf } from "../../../main/snapshot";
import { flushStorage } from "../../../main/storage/storage";
import { answerOf } from "../../../main/window/ipc";
import { ROOT } from "../processes";

const BUILT = join(ROOT, "dist");
const needsElectron = () =>
  Promise.reject(new Error("This needs the real app: put the test in tests/desktop"));

export async function startFakeMain(folder: string, args: string[], systemLanguages: string[]) {
  const launch = (await planRun(args, join(BUILT, "key-tables"))) as Launch;
  const storage = await openStorage(folder, launch, systemLanguages, needsElectron);
  const session = new Session({ launch, systemLanguages, storage });
  const family = new Family(storage, { record: needsElectron }, systemLanguages[0]);
  const status = signal({
    system: "x11",
    phase: "unlocked",
    isPartial: false,
    blocked: [],
    open: [],
    hasFocus: true,
  });
  const enter = (phase) =>
    queueMicrotask(() => {
      status.value = { ...status.value, phase };
      session.send({ type: "lock", phase });
    });
  const builtInKeys = JSON.parse(readFileSync(join(BUILT, "built-in-keys.json"), "utf8"));
  const about = { version: "0.0.0", folder, logFile: join(folder, "playpen.log") };
  const parts = { launch, about, systemLanguages, builtInKeys, storage, session, family };
  const snapshot = computed(() => snapshotOf({ ...parts, lockStatus: status }));
  const isPanelOpen = computed(() => isGrownUpPresent(session.run));
  isPanelOpen.subscribe((isOpen) => family.followPanel(isOpen));

  /** What the parent will choose in each of the next file dialogs. `undefined` cancels one. */
  const answers: (string | undefined)[] = [];
  let exit: (code: number) => void;
  const exited = new Promise((resolve) => (exit = resolve));
  const stop = () => family.end().then(() => flushStorage(storage));
  const handlers = requestHandlers({
    ...parts,
    snapshot,
    paintings: storage.paintings,
    system: {},
    files: { toOpen: async () => [answers.shift()].filter(Boolean), toSave: async () => answers.shift() },
    keysUp: () => [],
    licencesFile: join(BUILT, "licences.txt"),
    quit: () => void stop().then(() => exit(0)),
  } as never);
  session.start({ status, controller: { lock: () => enter("locked"), unlock: () => enter("unlocked") } });
  return {
    snapshot,
    storage,
    answers,
    exited,
    stop,
    ask: (name, argument) => answerOf(handlers, name, argument, isPanelOpen.value),
  };
}
