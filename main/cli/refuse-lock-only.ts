import { app, dialog } from "electron";
import { languageFor } from "#app/base";
import { loadStrings } from "#app/i18n";
import type { Launch } from "./plan";
import { sendReply } from "./reply";

/** Whoever started it from a menu has no terminal, so the reason is shown as well as printed. */
export async function refuseLockOnly({ overrides: { language = "auto" } }: Launch): Promise<never> {
  const { lockOnly } = await loadStrings(
    language === "auto" ? languageFor(app.getPreferredSystemLanguages()) : language,
  );
  if (!process.stderr.isTTY)
    await dialog.showMessageBox({ title: "Playpen", message: lockOnly.unavailable, defaultId: 0 });
  return sendReply({ kind: "reply", exitCode: 2, text: `playpen: --lock-only: ${lockOnly.unavailable}` });
}
