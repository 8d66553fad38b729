import { LONGEST_DIALOG_MS } from "#app/kiosk";

const CHECK_MS = 500;
/** If System Settings has not come to the front by then, it is not coming. */
const OPENING_LIMIT_MS = 15_000;

/** macOS's Accessibility permission, which an event tap needs. */
export interface Accessibility {
  isGranted(): boolean;
  /** Brings up the system's prompt and its settings. */
  ask(): void;
  isPlaypenInFront(): boolean;
}

/** Resolves when the parent has granted it, or has come back without. Until then the lock would cover the settings. */
export async function askAndWait(accessibility: Accessibility): Promise<void> {
  accessibility.ask();
  let hasLeft = false;
  for (let waitedMs = 0; waitedMs < (hasLeft ? LONGEST_DIALOG_MS : OPENING_LIMIT_MS); waitedMs += CHECK_MS) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_MS));
    const isInFront = accessibility.isPlaypenInFront();
    if (accessibility.isGranted() || (hasLeft && isInFront)) return;
    hasLeft ||= !isInFront;
  }
}
