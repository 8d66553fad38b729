import { expect, onTestFinished, test } from "vitest";
import { backgroundOf, EN, expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { startDesktop } from "../../support/desktop";
import { pressKeys } from "../../support/games";
import { setLayout } from "../../support/layouts";
import { sleep } from "../../support/processes";

const TOY = { args: ["--activity", "toy"] };
const CTRL_ALT_P = ["ControlLeft", "AltLeft", "KeyP"];
/** A sooner Enter is taken to end the answer. */
const TRAILING_ENTER_MS = 1500;

test("a short hold, a forearm and a short touch of the padlock open nothing", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.page.evaluate(`questions = 0;
    new MutationObserver(() => (questions += !!document.querySelector(".gate")))
      .observe(document.body, { childList: true, subtree: true })`);
  desktop.input.down("AltLeft", "F4");
  await app.page.locator(".padlock .ring").waitFor();
  desktop.input.up("F4", "AltLeft");
  await desktop.input.hold(["KeyZ", "KeyX", "KeyC", "KeyV", "AltLeft", "F4"], 2600);
  await app.click(/^Grown-ups/, 2200);
  await app.page.locator(".ring").waitFor({ state: "detached" });
  // An open question would take this key, and a stalled page would not answer it.
  await expectToyAnswers(desktop, "KeyS");
  expect(await app.page.evaluate("questions")).toBe(0);
  await app.openGate();
  expect(await app.page.evaluate("questions")).toBeGreaterThan(0);
});

test("a wrong digit and silence each return to play", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  const wrongDigit = async () => desktop.input.press(`Digit${((await app.gateAnswer())[0] + 1) % 10}`);
  for (const fail of [wrongDigit, () => desktop.input.press("KeyX")]) {
    await app.openGate();
    await fail();
    await app.page.locator(".gate").waitFor({ state: "detached" });
    expect(await app.page.locator(".panel").count()).toBe(0);
  }
  await expectToyAnswers(desktop, "KeyA");
});

test("the parent gets out with Caps Lock and a Russian layout, with the chord still held", async () => {
  const desktop = await startDesktop();
  await setLayout(desktop, "ru");
  await desktop.input.press("CapsLock");
  const app = await launchApp(desktop, { args: ["--activity", "toy", "--locale", "ru"] });
  await expect.poll(app.output).toContain("Чтобы выйти");
  desktop.input.down(...CTRL_ALT_P);
  await app.page.locator(".gate").waitFor();
  await app.page.evaluate("new Promise((done) => addEventListener('keydown', done, true))");
  await desktop.input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  desktop.input.up(...CTRL_ALT_P);
  await app.click("Выйти");
  expect(await app.exited).toBe(0);
  expect(desktop.input.isKeyboardFree()).toBe(true);
});

test.for([
  { layout: "de", deadKey: "Equal" },
  { layout: "fr", deadKey: "BracketLeft" },
  { layout: "es", deadKey: "Quote" },
  { layout: "gr", deadKey: "Semicolon" },
])(
  "a dead key of the $layout layout answers every time, and stops neither chord",
  async ({ layout, deadKey }) => {
    const desktop = await startDesktop();
    await setLayout(desktop, layout);
    const app = await launchApp(desktop, TOY);
    for (const code of [deadKey, "ShiftLeft", deadKey, "MetaLeft", deadKey])
      await expectToyAnswers(desktop, code);
    await app.openGate(["KeyJ", ...CTRL_ALT_P]);
    await app.click("Cancel");
    await expectToyAnswers(desktop, deadKey);
    await app.passGate();
    await desktop.input.press("Tab", "Tab", "Tab", "Enter");
    expect(await app.exited).toBe(0);
  },
);

test("the chord works by the printed P on Dvorak, with Ctrl and Caps Lock swapped, and leaves Home as it was", async () => {
  const desktop = await startDesktop();
  await setLayout(desktop, "us", "-variant", "dvorak", "-option", "ctrl:swapcaps");
  const app = await launchApp(desktop, { settings: {} });
  await app.passGate(["CapsLock", "AltLeft", "KeyR"]);
  await app.click("Back to play");
  await app.passGate(["F4", "AltLeft"]);
  await app.click("Back to play");
  expect(await app.screenName()).toBe("home");
  await expectToyAnswers(desktop, "AltLeft");
});

test("a parent gets out while a baby rests a finger and slaps the keys, digits among them", async () => {
  const desktop = await startDesktop();
  const { input } = desktop;
  const app = await launchApp(desktop, TOY);
  const slaps = [
    ["KeyQ", "Digit2"],
    ["Space", "KeyB"],
    ["KeyK", "KeyL", "Enter", "Quote", "Semicolon"],
  ];
  let isSlapping = true;
  input.down("KeyZ");
  const baby = (async () => {
    for (let turn = 0; isSlapping; turn++)
      await input.hold(slaps[turn % slaps.length], 60).then(() => sleep(250));
  })();
  onTestFinished(async () => {
    isSlapping = false;
    await baby;
  });
  await app.openGate();
  const digits = await app.gateAnswer();
  expect(digits).toHaveLength(6);
  expect(await app.accessibilityProblems()).toEqual([]);
  for (const digit of digits) await input.press(`Numpad${digit}`).then(() => sleep(200));
  await app.page.locator(".panel").waitFor();
  await sleep(1500);
  await app.click("Quit");
  expect(await app.exited).toBe(0);
});

test("the parent gets out with the pointer alone", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.click(/^Grown-ups/, 3400);
  expect(await app.accessibilityProblems()).toEqual([]);
  for (const digit of await app.gateAnswer()) await app.click(String(digit));
  await app.click("Quit");
  expect(await app.exited).toBe(0);
});

test("a finger plays the toy and opens the gate", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  // Xvfb has no touch screen, so these touches enter at Chromium rather than at the X server.
  const session = await app.page.context().newCDPSession(app.page);
  async function touch(x: number, y: number, durationMs: number) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(durationMs);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await touch(30, 200, 30);
  await expect.poll(() => backgroundOf(desktop)).toBe(EN.KeyQ.colour);
  await touch(992, 32, 3400);
  for (const digit of await app.gateAnswer()) {
    const box = (await app.button(String(digit)).boundingBox())!;
    await touch(box.x + 20, box.y + 20, 30);
  }
  await app.button("Quit").waitFor();
});

test("the panel returns to play when asked, and when left alone with a book on a key", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.passGate();
  await sleep(TRAILING_ENTER_MS);
  await desktop.input.press("Enter");
  await expectToyAnswers(desktop, "KeyA");
  await app.passGate();
  desktop.input.down("KeyZ");
  await app.page.locator(".panel").waitFor({ state: "detached", timeout: 60_000 });
  desktop.input.up("KeyZ");
  await expectToyAnswers(desktop, "KeyS");
  expect(desktop.input.isKeyboardFree()).toBe(false);
});

test("an Enter that ends the answer does not shut the panel again", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  // The first visit loads the panel, so that on the second it is there before the Enter.
  await app.passGate();
  await app.click("Back to play");
  await app.openGate();
  await desktop.input.press(...(await app.gateAnswer()).map((digit) => `Digit${digit}`));
  await sleep(400);
  await pressKeys(desktop, app, "Enter");
  await app.click("Quit");
  expect(await app.exited).toBe(0);
});

test("a child who pokes one key after another closes the panel, and a parent who types a name does not", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.openSection("Name and age");
  await app.click(app.page.getByRole("textbox"));
  await desktop.input.press("KeyM", "KeyA", "KeyR", "KeyI", "KeyA", "KeyM");
  await app.openFamilyTab();
  await desktop.input.press("KeyM", "KeyA", "KeyR", "KeyI", "KeyA", "KeyM");
  await app.openTab("About");
  await pressKeys(desktop, app, "KeyG", "KeyH", "Digit7", "Comma");
  expect(await app.page.locator(".panel").count()).toBe(1);
  await desktop.input.press("KeyJ");
  await expectToyAnswers(desktop, "KeyS");
});

test("a click on the padlock recalls the way out", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  const reminder = app.page.getByText("Grown-ups: hold");
  expect(await reminder.count()).toBe(0);
  await app.click(/^Grown-ups/);
  await reminder.waitFor();
  await reminder.waitFor({ state: "detached" });
});

test("a palm on the keyboard closes the panel", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, TOY);
  await app.passGate();
  await desktop.input.hold(["ControlLeft", "ShiftLeft", "ArrowLeft"], 300);
  expect(await app.page.locator(".panel").count()).toBe(1);
  await desktop.input.hold(["KeyF", "KeyG", "KeyH", "KeyV"], 50);
  await expectToyAnswers(desktop, "KeyS");
});

test("a first run is unlocked until the way out is practised; later runs lock at once", async () => {
  const desktop = await startDesktop();
  const first = await launchApp(desktop);
  await first.click("What is locked");
  await first.page.getByText("Blocked once locked").waitFor();
  expect(await first.accessibilityProblems()).toEqual([]);
  await first.click("Back");
  expect(desktop.input.isKeyboardFree()).toBe(true);
  expect(await first.button("Lock and play").isDisabled()).toBe(true);
  expect(await first.accessibilityProblems()).toEqual([]);
  await first.passGate(CTRL_ALT_P);
  expect(await first.page.getByRole("radio", { checked: true }).count()).toBe(0);
  expect(await first.button("Lock and play").isDisabled()).toBe(true);
  await first.finishWelcome();
  await first.button("Key toy").waitFor();
  expect(desktop.input.isKeyboardFree()).toBe(false);
  await expect.poll(() => first.stored("settings.json").welcomed).toBe(true);
  await first.stop();

  const second = await launchApp(desktop);
  await second.page.getByText("Grown-ups: hold").waitFor();
  expect(await second.screenName()).toBe("home");
  expect(desktop.input.isKeyboardFree()).toBe(false);
  await second.page.getByText("Grown-ups: hold").waitFor({ state: "detached" });
});

test("by keyboard alone, the welcome takes a baby straight to the toy", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop);
  await app.page.locator(".welcome").waitFor();
  await desktop.input.press("Tab", "Tab", "Space");
  await app.passGate(CTRL_ALT_P);
  await sleep(TRAILING_ENTER_MS);
  await desktop.input.press("Enter");
  await app.page.locator(".toy").waitFor();
  expect([await app.button(/^Home/).count(), desktop.input.isKeyboardFree()]).toEqual([0, false]);
  await expect
    .poll(() => app.stored("settings.json"))
    .toEqual({ version: 2, welcomed: true, children: [{ id: "1", face: ":bear:", age: "baby" }] });
});

test("Alt+F4 can be practised on the welcome, where the window manager takes it to mean close", async () => {
  const desktop = await startDesktop({ closesOnAltF4: true });
  const app = await launchApp(desktop);
  await app.passGate();
  await app.click("Quit");
  expect(await app.exited).toBe(0);
});

test("at home any other key starts the toy, and only a held house leads back", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { settings: {} });
  expect(await app.accessibilityProblems()).toEqual([]);
  await expectToyAnswers(desktop, "KeyG");
  expect(await app.accessibilityProblems()).toEqual([]);
  await app.click(/^Home/, 800);
  await app.page.locator(".way-home .ring").waitFor({ state: "detached" });
  await expectToyAnswers(desktop, "KeyS");
  await app.click(/^Home/, 2300);
  expect(await app.screenName()).toBe("home");
  await desktop.input.press(...Array(4).fill("ArrowRight"), "Enter");
  await expect.poll(app.screenName).toBe("tennis");
});

test("--activity skips the welcome, prints the way out, and offers no way home", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, { args: ["--activity", "lights-out"] });
  await app.button("Map").waitFor();
  expect(app.output()).toContain("hold Alt+F4 or Ctrl+Alt+P");
  expect(await app.button(/^Home/).count()).toBe(0);
  expect(desktop.input.isKeyboardFree()).toBe(false);
});
