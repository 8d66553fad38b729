import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, type App } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import { noteSpeech } from "../../support/espeak";
import { setLayout } from "../../support/layouts";
import { startSound } from "../../support/sound";

const TOY = ["--activity", "toy"];

/** What the toy shows for each of these keys or chords: its letter, or `*` for a picture alone. */
async function lettersFor(desktop: Desktop, app: App, presses: string) {
  let shown = "";
  for (const press of presses.split(" ")) {
    const held = press.split("+");
    const code = held.pop()!;
    desktop.input.down(...held);
    await expectToyAnswers(desktop, code);
    desktop.input.up(...held);
    // Two keys may share a sky.
    await app.settle();
    shown += (await app.page.locator(".toy .symbol").allInnerTexts())[0] ?? "*";
  }
  return shown;
}

test.for([
  { layout: "fr", system: "fr_FR", keys: "KeyQ Semicolon Digit2 KeyM BracketLeft KeyE", shown: "AM2**E" },
  {
    layout: "de,us",
    system: "de_AT",
    keys: "ShiftLeft+KeyY Semicolon Minus AltRight+KeyQ KeyY",
    shown: "ZÖßQZ",
  },
  { layout: "gr,us", system: "el_GR", keys: "KeyA KeyW KeyQ Semicolon KeyS", shown: "Ας**Σ" },
  { layout: "us,gr", system: "el_GR", keys: "KeyA KeyW", shown: "Ας" },
  { layout: "il,us", system: "he_IL", keys: "ShiftLeft+KeyA KeyT", shown: "שא" },
  { layout: "ua,us", system: "uk_UA", keys: "KeyS BracketRight", shown: "ІЇ" },
  { layout: "ara", system: "ar_EG", keys: "KeyF KeyH Digit3", shown: "با3" },
  { layout: "ru,us", system: "en_GB", keys: "KeyQ KeyW", shown: "QW" },
  { layout: "gr", system: "en_GB", keys: "KeyA KeyW", shown: "Ας" },
  { layout: "rs,us", system: "sr_RS", keys: "KeyQ KeyA", shown: "ЉА" },
  { layout: "tr", system: "tr_TR", keys: "KeyI Quote", shown: "Iİ" },
])("the layout $layout on a system in $system shows $shown", async ({ layout, system, keys, shown }) => {
  const desktop = await startDesktop();
  await setLayout(desktop, layout);
  const app = await launchApp(desktop, { args: TOY, env: { LANG: `${system}.UTF-8` } });
  expect(await lettersFor(desktop, app, keys)).toBe(shown);
});

test("an Italian system gets Italian words, and a lone Ukrainian layout Ukrainian ones, under an English panel", async () => {
  for (const [layout, system, word] of [
    ["it", "it_IT", "cane"],
    ["ua", "en_GB", "слон"],
  ]) {
    const desktop = await startDesktop();
    await setLayout(desktop, layout);
    const app = await launchApp(desktop, { args: TOY, env: { LANG: `${system}.UTF-8` } });
    await expectToyAnswers(desktop, "KeyC");
    expect([await app.page.locator(".word").innerText(), (await app.strings()).panel.quit]).toEqual([
      word,
      "Quit",
    ]);
    await app.stop();
  }
});

test("with two languages a picture has both words, and each is said in its own voice", async () => {
  const desktop = await startDesktop();
  await startSound(desktop);
  const said = noteSpeech(desktop);
  const app = await launchApp(desktop, {
    args: TOY,
    settings: { wordLanguages: ["tr", "pt-PT"], speak: true },
  });
  await expectToyAnswers(desktop, "KeyI");
  expect((await app.page.locator(".key-face").innerText()).split(/\n+/)).toEqual(["İ", "inek", "vaca"]);
  await expect.poll(() => said().slice(-2)).toEqual(["tr i, inek", "pt vaca"]);
});

test("a key keeps its answer whatever Caps Lock or layout switch the child hits, and a table can be chosen", async () => {
  const desktop = await startDesktop();
  await setLayout(desktop, "de,ru", "-option", "grp:alt_shift_toggle");
  const app = await launchApp(desktop, { args: TOY });
  expect(await lettersFor(desktop, app, "KeyY CapsLock KeyZ")).toBe("Z*Y");
  await desktop.input.press("CapsLock", "AltLeft+ShiftLeft");
  expect(await lettersFor(desktop, app, "KeyY Semicolon KeyZ")).toBe("ZÖY");

  await app.openTab("Language");
  await app.choose("Letters on the keys", "Русский");
  await app.click("Back to play");
  expect(await lettersFor(desktop, app, "KeyQ Backquote")).toBe("ЙЁ");
});

test("the first key after My keyboard is chosen already shows its letter and picture", async () => {
  const desktop = await startDesktop();
  await setLayout(desktop, "ru,us");
  const app = await launchApp(desktop, { args: TOY });
  await app.openTab("Language");
  await app.choose("Letters on the keys", "My keyboard");
  await app.click("Back to play");
  expect(await lettersFor(desktop, app, "KeyR")).toBe("К");
  expect(await app.page.locator(".word").innerText()).toBe("кот");
});
