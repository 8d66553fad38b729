import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { LEVELS, parsePuzzle, solve } from "#app/lights-out";
import { expectToyAnswers } from "../../support/answers";
import { launchApp, type App } from "../../support/app";
import { startDesktop, type Desktop } from "../../support/desktop";
import { noteSpeech } from "../../support/espeak";
import { setLayout } from "../../support/layouts";
import { startSound } from "../../support/sound";
import { STRINGS } from "../../support/strings";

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

test("where Playpen does not speak the system's language the gate asks arithmetic, unless --locale names one", async () => {
  const desktop = await startDesktop();
  for (const [args, question] of [
    [[], /×/],
    [["--locale", "ru"], /^[а-я\n]+$/],
  ] as const) {
    const app = await launchApp(desktop, { args: [...TOY, ...args], env: { LANG: "pl_PL.UTF-8" } });
    await app.openGate();
    expect(await app.page.locator(".question").innerText()).toMatch(question);
    await app.stop();
  }
});

test("in Arabic the panel runs from the right, and the keypad, the keyboard and the game do not", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: ["--activity", "lights-out", "--locale", "ar"] });
  const xOf = async (selector: string) => (await app.page.locator(selector).first().boundingBox())!.x;
  expect(await xOf(".ways")).toBeLessThan(await xOf(".moves"));
  await app.openGate();
  expect(await xOf(".keypad :text('1')")).toBeLessThan(await xOf(".keypad :text('2')"));
  await desktop.input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  expect(await xOf(".panel > nav button")).toBeGreaterThan(await xOf(".panel > nav button:last-child"));
  const loaded = await app.page.evaluate<string>(
    "performance.getEntriesByType('resource').map(({ name }) => name).join()",
  );
  expect(loaded).not.toMatch(/greek|hebrew|cyrillic/);
  await app.openFamilyTab();
  await app.click(STRINGS.ar.keys.keyboard);
  expect(await xOf(".keyboard-case :text-is('ض')")).toBeLessThan(await xOf(".keyboard-case :text-is('ح')"));
});

/** Whether the mark that ends this text is drawn to the left of its first letter. */
const endsOnTheLeft = (text: Locator) =>
  text.evaluate(({ lastChild }) => {
    const [first, last] = [0, lastChild!.textContent!.length - 1].map((at) => {
      const range = new Range();
      range.setStart(lastChild!, at);
      range.setEnd(lastChild!, at + 1);
      return range.getBoundingClientRect().x;
    });
    return last < first;
  });

test("in Hebrew a question at Home and a cheer in a game end on the left", async () => {
  const desktop = await startDesktop();
  const stars = Object.fromEntries(LEVELS.slice(0, 11).map((_, index) => [index + 1, 1]));
  writeFileSync(
    join(desktop.folder, "progress.json"),
    JSON.stringify({ version: 2, children: { 1: { "lights-out": { place: 12, stars } } } }),
  );
  const children = [
    { id: "1", name: "Mia", face: ":fox:" },
    { id: "2", face: ":owl:" },
  ];
  const app = await launchApp(desktop, {
    args: ["--locale", "he"],
    dataFolder: desktop.folder,
    settings: { children },
  });
  const words = STRINGS.he;
  expect(await endsOnTheLeft(app.page.getByText(words.children.who))).toBe(true);
  for (const name of ["Mia", words.screens["lights-out"]]) await app.click(name);
  for (const { row, column } of solve(parsePuzzle(LEVELS[11].code))!)
    await app.click(new RegExp(`^${words.puzzle.window(row + 1, column + 1)}(,|$)`));
  expect(await endsOnTheLeft(app.page.getByText(words.puzzle.finales.street))).toBe(true);
});
