import type { Bridge } from "#app/bridge";
import type { Strings } from "#app/i18n";

/** A file that hangs the converter must not keep the parent in the panel. */
const LONGEST_WAIT_MS = 10_000;

export interface MediaTaker {
  /** Gets the name of our copy, which is served at `media/NAME`, and kept once the settings name it. */
  readonly onCopy: (name: string) => void;
  /** Gets words that can be shown. */
  readonly onProblem: (text: string) => void;
}

/** While our copy of a file is being made. It resolves once the taker has been told, to `false` for a problem. */
let copying: Promise<boolean> | undefined;

async function handOver(
  outcome: ReturnType<Bridge["chooseMedia"]>,
  { tableProblems }: Strings,
  { onCopy, onProblem }: MediaTaker,
): Promise<boolean> {
  const chosen = await outcome;
  if (!chosen) return true;
  if ("name" in chosen) onCopy(chosen.name);
  else onProblem(tableProblems.row[chosen.problem](chosen.file.replace(/.*[/\\]/, "")));
  return "name" in chosen;
}

function follow(work: Promise<boolean>): void {
  const followed = work.finally(() => {
    if (copying === followed) copying = undefined;
  });
  copying = followed;
}

/** Opens the system's dialog. The taker hears nothing if the parent cancels it. */
export function chooseMedia(
  bridge: Bridge,
  strings: Strings,
  kind: "picture" | "sound",
  taker: MediaTaker,
): void {
  follow(handOver(bridge.chooseMedia(kind), strings, taker));
}

export function pastePicture(bridge: Bridge, strings: Strings, file: File, taker: MediaTaker): void {
  const added = file.arrayBuffer().then((bytes) => bridge.addPicture(new Uint8Array(bytes)));
  const named = added.then((outcome) => ({ ...outcome, file: file.name }));
  follow(handOver(named, strings, taker));
}

/** Runs `leave` once a file that was just chosen has been taken, and not at all if there is a problem to read. */
export function afterCopying(leave: () => void): void {
  if (!copying) return leave();
  const tooLong = new Promise<true>((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, true));
  void Promise.race([copying, tooLong]).then((mayLeave) => {
    copying = undefined;
    if (mayLeave) leave();
  });
}
