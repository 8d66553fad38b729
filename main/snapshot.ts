/* All that the page knows of main is one value, the snapshot, which is sent again whenever it changes. */
import { isDeepStrictEqual } from "node:util";
import type { ReadonlySignal } from "@preact/signals-core";
import { speaksSystemLanguage } from "#app/base";
import type { FamilyState, Snapshot } from "#app/bridge";
import type { KeyRow } from "#app/keys";
import { duskOf, shapeOf, stageOf, timeLeftMs, type LockStatus } from "#app/kiosk";
import { playingChild } from "#app/settings";
import type { Launch } from "./cli/plan";
import type { Session } from "./session";
import { noticesOf, type Storage } from "./storage/storage";

export interface SnapshotParts {
  readonly launch: Launch;
  readonly about: Snapshot["about"];
  readonly systemLanguages: readonly string[];
  readonly builtInKeys: readonly KeyRow[];
  readonly storage: Storage;
  readonly session: Session;
  readonly family: { readonly state: FamilyState };
  readonly lockStatus: ReadonlySignal<LockStatus>;
}

export function snapshotOf(parts: SnapshotParts): Snapshot {
  const { launch, about, builtInKeys, systemLanguages, storage, session, family, lockStatus } = parts;
  const { run, language, quiet, settingsInForce: settings } = session;
  const familySettings = storage.settings.current;
  const child = playingChild(familySettings, run.childId);
  const leftMs = timeLeftMs(run);
  return {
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
    canLockOnly: session.canLockOnly,
    settings,
    familySettings,
    quiet,
    family: family.state,
    steps: storage.settings.steps,
    removed: storage.settings.removed,
    language,
    isLanguageTheirs: settings.language !== "auto" || speaksSystemLanguage(systemLanguages),
    systemLanguages,
    builtInKeys,
    lock: lockStatus.value,
    mayHaveGamepad: session.mayHaveGamepad.value,
    notices: noticesOf(storage),
    about,
  };
}

export function sendSnapshots(snapshots: ReadonlySignal<Snapshot>, send: (snapshot: Snapshot) => void): void {
  let sent: Snapshot | undefined;
  snapshots.subscribe((snapshot) => {
    // Most ticks of the play timer change nothing that the page shows.
    if (!isDeepStrictEqual(snapshot, sent)) send(snapshot);
    sent = snapshot;
  });
}
