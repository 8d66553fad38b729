import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { chromium, type Locator, type Page } from "playwright-core";
import { onTestFinished } from "vitest";
import type { Language } from "#app/base";
import { rowsOf } from "#app/settings";
import type { Desktop } from "./desktop";
import { connectToMain } from "./inspector";
import { ROOT, sleep, start, until } from "./processes";
import { STRINGS } from "./strings";

export function electronPath() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder)
    throw new Error("Run this suite through its npm script, which builds the app and finds Electron");
  return join(folder, "electron");
}

export const SANDBOX_ARGS = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** A copy of the built app that has only some of its native modules, as a damaged install would. */
export function copyOfApp(desktop: Desktop, modules: string[]) {
  const copy = join(desktop.folder, "copy");
  mkdirSync(join(copy, "node_modules"), { recursive: true });
  for (const name of ["dist", "package.json"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  for (const name of modules) symlinkSync(join(ROOT, "node_modules", name), join(copy, "node_modules", name));
  return [electronPath(), copy, ...SANDBOX_ARGS, "--inspect=127.0.0.1:0"];
}

export interface AppOptions {
  args?: string[];
  /** Written to settings.json first, for a parent who has been welcomed. Leave out for a first run or a restart. */
  settings?: object;
  env?: NodeJS.ProcessEnv;
  /** What to run in place of `electron .`. */
  command?: string[];
  user?: { uid?: number; gid?: number };
  dataFolder?: string;
  /** The app is not told of `dataFolder`, and must choose it by itself. */
  usesDefaultFolder?: boolean;
}

/** Starts the app and no more, for tests that look at it only from outside. */
export function spawnApp(
  desktop: Desktop,
  {
    args = [],
    settings,
    env,
    command,
    user,
    usesDefaultFolder,
    dataFolder = join(desktop.folder, "data"),
  }: AppOptions = {},
) {
  if (settings) {
    mkdirSync(dataFolder, { recursive: true });
    writeFileSync(
      join(dataFolder, "settings.json"),
      JSON.stringify({ version: 1, welcomed: true, ...settings }),
    );
  }
  const [program, ...first] = command ?? [electronPath(), ROOT, ...SANDBOX_ARGS];
  const read = (name: string) =>
    existsSync(join(dataFolder, name)) ? readFileSync(join(dataFolder, name), "utf8") : "";
  const logStart = read("playpen.log").length;
  const process = start(
    program,
    [...first, ...(usesDefaultFolder ? [] : [`--user-data-dir=${dataFolder}`]), ...args],
    {
      env: { ...desktop.env, ...env },
      cwd: desktop.folder,
      ...user,
    },
  );
  const log = () => read("playpen.log").slice(logStart);
  onTestFinished(({ task }) => {
    if (task.result?.state === "fail")
      console.log(`Playpen's log:
${log()}${process.output().replaceAll(/^\[\d+:.*\n/gm, "")}`);
  });
  const lockPhase = () => [...log().matchAll(/-> (\w+)/g)].at(-1)?.[1];
  return {
    ...process,
    dataFolder,
    log,
    lockPhase,
    stored: (name: string) => JSON.parse(read(name) || "{}"),
    /** The family's keys as they are stored, with their people on them. */
    storedKeys: () => rowsOf({ ownKeys: [], people: [], ...JSON.parse(read("settings.json") || "{}") }),
    /** What one child has saved in one activity. */
    saved: (activity: string, child = "1") =>
      JSON.parse(read("progress.json") || "{}").children?.[child]?.[activity],
    untilLock: (phase: string) => until(`the lock to be ${phase}`, () => lockPhase() === phase),
  };
}

export async function connectToPage(output: () => string) {
  const url = await until(
    "the debugging port",
    () => /DevTools listening on (\S+)/.exec(output())?.[1],
  ).catch((error) => {
    throw new Error(`${error.message}:\n${output()}`);
  });
  // Without `noDefaults`, Playwright would pretend that the page always has the focus.
  const browser = await chromium.connectOverCDP(url, { noDefaults: true });
  const page = await until("the page", () =>
    browser
      .contexts()[0]
      .pages()
      .find((each) => each.url().endsWith("/index.html")),
  );
  page.setDefaultTimeout(15_000);
  return page;
}

/** Playwright only reads the page here; every key and click is real input through the X server. */
function drive(desktop: Desktop, page: Page) {
  const { input } = desktop;
  let lastClick = { x: -Infinity, y: 0, atMs: 0 };
  const driver = {
    page,
    /** Waits until main has answered, the flash limit holds nothing back, and the result is drawn. */
    async settle() {
      do await page.evaluate("playpen.ask('getSnapshot').then(() => new Promise(requestAnimationFrame))");
      while (await page.evaluate("!!document.querySelector('[aria-busy=true]')"));
    },
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    async click(target: Locator | string | RegExp, holdMs?: number) {
      const locator = typeof target === "string" || target instanceof RegExp ? driver.button(target) : target;
      await locator.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
      const { x, y, width, height } = (await locator.boundingBox())!;
      // The page takes a quick second click on one spot, but on another button, for half of a double click.
      const [atX, atY] = [x + width / 2, y + height / 2];
      if (Math.hypot(atX - lastClick.x, atY - lastClick.y) < 30)
        await sleep(lastClick.atMs + 650 - Date.now());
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

export async function launchApp(desktop: Desktop, options: AppOptions = {}) {
  const inspect = options.command ? [] : ["--inspect=127.0.0.1:0"];
  const app = spawnApp(desktop, {
    ...options,
    args: [...(options.args ?? []), "--remote-debugging-port=0", ...inspect],
  });
  const page = await connectToPage(app.output);
  await page.locator("#shell > *").first().waitFor({ state: "attached" });
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
  await until(
    "the window to fill the screen",
    () =>
      options.args?.includes("--windowed") ||
      page.evaluate("innerWidth === screen.width && document.hasFocus()"),
  );
  async function inMain(code: string) {
    const main = await connectToMain(/Debugger listening on (\S+)/.exec(app.output())![1]);
    return main.evaluate(code).finally(main.close);
  }
  return {
    ...app,
    ...drive(desktop, page),
    inMain,
    /** Moves main's clock on, which is what the play timer counts by. */
    skipTime: (durationMs: number) =>
      inMain(`const now = performance.now.bind(performance); performance.now = () => now() + ${durationMs}`),
  };
}

export type App = Awaited<ReturnType<typeof launchApp>>;
