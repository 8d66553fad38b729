/* A contact sheet of every key in each language, into screenshots/, and the pictures in the manual. */
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { WORD_LANGUAGES } from "#app/base";
import { CHARACTER_ROWS } from "#app/input";
import { EN, expectToyAnswers } from "../support/answers";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { KEYCODES } from "../support/keycodes";
import { setLayout } from "../support/layouts";
import { ROOT, sleep } from "../support/processes";

const LAYOUTS = { de: "de", es: "es", fr: "fr", pt: "br", it: "it", pl: "pl", tr: "tr", "pt-PT": "pt" };

test.for(WORD_LANGUAGES)("a contact sheet of the toy in %s", async (language) => {
  const desktop = await startDesktop({ size: "512x320" });
  await setLayout(desktop, LAYOUTS[language] ?? "us");
  const app = await launchApp(desktop, {
    args: ["--activity", "toy"],
    settings: { wordLanguages: [language] },
  });
  const others = Object.keys(KEYCODES).filter((code) => EN[code] && !code.startsWith("Numpad"));
  const codes = new Set([...CHARACTER_ROWS.flat(), ...(["en", "ru"].includes(language) ? others : [])]);
  const files: string[] = [];
  for (const code of codes) {
    await expectToyAnswers(desktop, code);
    await app.settle();
    await sleep(300);
    files.push(join(desktop.folder, `${files.length}.png`));
    desktop.screen.save(files.at(-1)!);
    // Spanish keyboards have a Ç, which Spanish words do not.
    const isAlone = language === "es" && code === "Backslash";
    const words = await app.page.locator(".word").allInnerTexts();
    expect(words.map(Boolean), code).toEqual(isAlone ? [] : [true]);
  }
  mkdirSync(join(ROOT, "screenshots"), { recursive: true });
  const sheet = join(ROOT, "screenshots", `keys-${language}.png`);
  execFileSync("montage", [...files, "-crop", "512x265+0+0", "-tile", "8x", "-geometry", "240x+3+3", sheet]);
});
