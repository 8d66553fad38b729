import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Locator, Page } from "playwright-core";
import type { Language } from "#app/base";
import { TOUCH_RULES } from "#app/input";
import { CHORD_HOLD_MS } from "#app/kiosk";
import type { Desktop } from "./desktop";
import { sleep } from "./processes";
import { STRINGS } from "./strings";

/** What a person does in the app. Playwright only reads the page: every key and click goes through `input`. */
export function drive(input: Desktop["input"], page: Page, skipWait = async (_durationMs: number) => {}) {
  let lastClick = { x: -Infinity, y: 0, atMs: 0 };
  const driver = {
    page,
    /** Waits until main has answered, the flash limit holds nothing back, and the result is drawn. */
    async settle() {
      do await page.evaluate("playpen.ask('getSnapshot').then(() => new Promise(requestAnimationFrame))");
      while (
        // An activity that is paused behind the gate may keep a change waiting for as long as it is there.
        await page.evaluate("!!document.querySelector('[aria-busy=true]:not([inert] *)')")
      );
    },
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    async click(target: Locator | string | RegExp, holdMs?: number) {
      const locator = typeof target === "string" || target instanceof RegExp ? driver.button(target) : target;
      await locator.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
      const { x, y, width, height } = (await locator.boundingBox())!;
      // The page takes a quick second click on one spot, but on another button, for half of a double click.
      const [atX, atY] = [x + width / 2, y + height / 2];
      if (Math.hypot(atX - lastClick.x, atY - lastClick.y) <= TOUCH_RULES.doubleTapPx)
        await sleep(lastClick.atMs + TOUCH_RULES.doubleTapMs + 150 - Date.now());
      const hasArrived = await page.evaluateHandle(() => ({
        released: new Promise((resolve) =>
          addEventListener("pointerup", resolve, { once: true, capture: true }),
        ),
      }));
      // In Lock only the window is at the bottom of the screen.
      const [left, top] = await page.evaluate<number[]>("[screenX, screenY]");
      await input.click(left + atX, top + atY, holdMs);
      lastClick = { x: atX, y: atY, atMs: Date.now() };
      // Quit ends the page meanwhile.
      await hasArrived
        .evaluate(({ released }) => released.then(() => {}))
        .then(() => driver.settle())
        .catch(() => {});
    },
    screenName: () => page.locator("#screen > *").getAttribute("data-screen"),
    async openGate(chord = ["AltLeft", "F4"]) {
      input.down(...chord);
      await skipWait(CHORD_HOLD_MS);
      await page.locator(".gate").waitFor();
      input.up(...chord.toReversed());
    },
    /** Reads the question as a parent would. */
    async gateAnswer() {
      const question = await page.locator(".question").innerText();
      const products = Array.from(
        question.matchAll(/(\d+) × (\d+)/g),
        ([, first, second]) => Number(first) * Number(second),
      );
      if (products.length > 0) return Array.from(products.join(""), Number);
      const { digits } = (await driver.strings()).gate;
      return question.split(/\n+/).map((word) => digits.indexOf(word));
    },
    async answerGate(chord?: string[]) {
      await driver.openGate(chord);
      await input.press(...(await driver.gateAnswer()).map((digit) => `Digit${digit}`));
      await page.locator(".gate").waitFor({ state: "detached" });
      await page.locator(".panel, .welcome, .strip-choices").waitFor();
      await page.waitForFunction(() => !document.querySelector(".strip-choices") || innerHeight < 100);
    },
    /** Ends in the panel, or back in the welcome. */
    async passGate(chord?: string[]) {
      await driver.answerGate(chord);
      if (await page.locator(".strip-choices").count())
        await driver.click((await driver.strings()).lockOnly.openPanel);
      await page.locator(".panel, .welcome").waitFor();
      await page.waitForFunction(() => innerHeight > 300);
    },
    async openTab(name: string) {
      if ((await page.locator(".panel").count()) === 0) await driver.passGate();
      await driver.click(name);
    },
    /** Opens one part of a child's settings, by default the first child's. */
    async openSection(name: string, child?: string) {
      if ((await page.locator(".panel").count()) === 0) await driver.passGate();
      await driver.click(page.locator(".panel > nav button").first());
      const card = child ? page.getByRole("group", { name: child }) : page.locator(".child-card").first();
      await driver.click(card.getByRole("button").last());
      await driver.click(page.locator(".child-page > nav").getByRole("button", { name, exact: true }));
    },
    /** Opens the page that an activity has in a child's settings. `activity` is its title. */
    async openCorner(activity: string, child?: string) {
      await driver.openSection((await driver.strings()).panel.tabs.play, child);
      await driver.click(page.getByRole("group", { name: activity, exact: true }).getByRole("button"));
    },
    openFamilyTab: async () => driver.openTab((await driver.strings()).panel.tabs.keys),
    /** The last step of the welcome, once the way out has been practised. */
    async finishWelcome(age: "baby" | "toddler" | "older" = "older") {
      const { welcome } = await driver.strings();
      await driver.click(page.getByRole("radio", { name: welcome.players[age] }));
      await driver.click(welcome.start);
    },
    strings: async () => STRINGS[await page.evaluate<Language>("document.documentElement.lang")],
    choose: (group: string, option: string) =>
      driver.click(
        page
          .getByRole("radiogroup", { name: group, exact: true })
          .getByRole("radio", { name: option, exact: true }),
      ),
    /** What axe finds on the screen as it is now. */
    async accessibilityProblems() {
      await page.evaluate(
        readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
      );
      const { violations } = await page.evaluate<{ violations }>("axe.run()");
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
    },
  };
  return driver;
}
