import { loadStrings } from "#app/i18n";
import type { Language } from "#app/base";

/** A Mac names its keys differently. This is not part of `System`, as `--help` must do without Electron. */
export async function printedWayOut(language: Language): Promise<string> {
  const { wayOut } = await loadStrings(language);
  return process.platform === "darwin" ? wayOut.printedOnMac : wayOut.printed;
}
