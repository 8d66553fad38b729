import { readFile } from "node:fs/promises";
import type { ReadonlySignal } from "@preact/signals-core";
import { clipboard, type BrowserWindow } from "electron";
import * as z from "zod/mini";
import type { Snapshot } from "#app/bridge";
import { EDIT_COMMANDS } from "#app/input";
import { VOLUME_ACTIONS } from "#app/sound";
import { ACTIVITY_IDS, SCREENS } from "#app/kiosk";
import type { Family } from "./family/family";
import { familyRequestHandlers } from "./family/requests";
import type { Dialogs } from "./lock/dialogs";
import type { FileChoice } from "./lock/file-choice";
import type { LockController } from "./lock/lock-controller";
import type { Handlers } from "./window/ipc";
import { paintingRequestHandlers } from "./paint/requests";
import type { PaintingStore } from "./paint/store";
import type { Session } from "./session";
import { soundRequestHandlers } from "./sound/requests";
import { childChangeSchema, childIdSchema, settingsPatchSchema } from "./storage/settings-schema";
import type { Storage } from "./storage/storage";
import type { System } from "./systems/system";

export interface RequestParts {
  readonly session: Session;
  readonly snapshot: ReadonlySignal<Snapshot>;
  readonly system: System;
  readonly lock: LockController;
  readonly dialogs: Dialogs;
  readonly files: FileChoice;
  readonly keysUp: (codes: readonly string[]) => string[];
  readonly reportFailure: (cause: string) => void;
  readonly window: BrowserWindow;
  readonly storage: Storage;
  readonly paintings: PaintingStore;
  readonly family: Family;
  readonly licencesFile: string;
  readonly quit: () => void;
}

const NOTHING = z.void();
const SCREEN = z.enum(SCREENS);
const SLOT = { childId: childIdSchema, activity: z.enum(ACTIVITY_IDS) };

export function requestHandlers(parts: RequestParts): Handlers {
  const { session, lock, dialogs, window, keysUp, reportFailure, licencesFile, quit } = parts;
  const { progress } = parts.storage;
  return {
    ...familyRequestHandlers(parts),
    ...paintingRequestHandlers(parts),
    ...soundRequestHandlers(parts.system),
    getSnapshot: { from: "anyone", argument: NOTHING, answer: () => parts.snapshot.value },
    showScreen: {
      from: "anyone",
      argument: SCREEN,
      answer: (screen) => session.showScreen(screen),
    },
    chooseChild: {
      from: "anyone",
      argument: childIdSchema,
      answer: (childId) => session.pickFace(childId),
    },
    holdRest: {
      from: "anyone",
      argument: z.boolean(),
      answer: (isOn) => session.send({ type: "holdRest", isOn }),
    },
    loadState: { from: "anyone", argument: z.object(SLOT), answer: (slot) => progress.load(slot) },
    saveState: {
      from: "anyone",
      argument: z.object({ ...SLOT, state: z.unknown() }),
      answer: ({ state, ...slot }) => progress.save(slot, state),
    },
    reportLostParts: {
      from: "anyone",
      argument: z.readonly(z.array(z.string())),
      answer: (lost) => progress.reportLostParts(lost),
    },
    setGrownUpPresent: {
      from: "anyone",
      argument: z.boolean(),
      answer: (isOn) => session.setGatePassed(isOn),
    },
    setLockTest: {
      from: "anyone",
      argument: z.boolean(),
      answer: (isOn) => session.send({ type: "lockTest", isOn }),
    },
    setAsking: {
      from: "anyone",
      argument: z.boolean(),
      answer: (isOn) => session.send({ type: "asking", isOn }),
    },
    setTyping: {
      from: "anyone",
      argument: z.boolean(),
      answer: (isOn) => void (session.isInTextField.value = isOn),
    },
    findKeysUp: { from: "anyone", argument: z.readonly(z.array(z.string())), answer: keysUp },
    reportModifier: { from: "anyone", argument: NOTHING, answer: () => lock.noteModifier() },
    reportClick: { from: "anyone", argument: NOTHING, answer: () => dialogs.noteClickOnPanel() },
    reportFailure: { from: "anyone", argument: z.string(), answer: reportFailure },
    changeVolume: {
      from: "anyone",
      argument: z.enum(VOLUME_ACTIONS),
      answer: (action) => session.changeVolume(action),
    },
    show: { from: "anyone", argument: NOTHING, answer: () => session.send({ type: "show" }) },
    hide: { from: "grownUp", argument: NOTHING, answer: () => session.send({ type: "hide" }) },
    unlock: { from: "grownUp", argument: NOTHING, answer: () => session.send({ type: "unlock" }) },
    openWholePanel: {
      from: "grownUp",
      argument: NOTHING,
      answer: () => session.send({ type: "wholePanel" }),
    },
    setStripIdle: {
      from: "anyone",
      argument: z.boolean(),
      answer: (isOn) => session.send({ type: "stripIdle", isOn }),
    },
    setLockOnly: { from: "grownUp", argument: z.boolean(), answer: (isOn) => session.setLockOnly(isOn) },
    edit: {
      from: "grownUp",
      argument: z.enum(EDIT_COMMANDS),
      answer: (command) => window.webContents[command](),
    },
    restartScreen: {
      from: "grownUp",
      argument: SCREEN,
      answer: (screen) => session.send({ type: "restartScreen", screen }),
    },
    handOver: {
      from: "grownUp",
      argument: z.object({ childId: childIdSchema, activity: z.optional(SLOT.activity) }),
      answer: ({ childId, activity }) => session.handOver(childId, activity),
    },
    updateChild: {
      from: "grownUp",
      argument: childChangeSchema,
      answer: (change) => session.updateChild(change),
    },
    addChild: { from: "grownUp", argument: NOTHING, answer: () => session.addChild() },
    removeChild: { from: "grownUp", argument: childIdSchema, answer: (id) => session.removeChild(id) },
    eraseProgress: { from: "grownUp", argument: childIdSchema, answer: (id) => session.eraseProgress(id) },
    finishWelcome: { from: "grownUp", argument: NOTHING, answer: () => session.finishWelcome() },
    playUnlocked: {
      from: "grownUp",
      argument: NOTHING,
      answer: () => session.send({ type: "playUnlocked" }),
    },
    askPermission: {
      from: "grownUp",
      argument: NOTHING,
      answer: () => dialogs.prompt(() => lock.askPermission()),
    },
    updateSettings: {
      from: "grownUp",
      argument: settingsPatchSchema,
      answer: (patch) => session.updateSettings(patch),
    },
    readClipboard: { from: "grownUp", argument: NOTHING, answer: () => clipboard.readText() },
    readLicences: { from: "grownUp", argument: NOTHING, answer: () => readFile(licencesFile, "utf8") },
    quit: { from: "grownUp", argument: NOTHING, answer: quit },
  };
}
