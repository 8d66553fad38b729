/*
 * The built page in Debian's Chromium, for tests that only read and click screens. They are written as desktop tests
 * are, and start many times sooner. The page's clock can skip ahead.
 */
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { PNG } from "pngjs";
import { expect, inject, onTestFinished, vi } from "vitest";
import { sendSnapshots } from "../../../main/snapshot";
import { readPageFile } from "../../../main/window/security";
import type { AppOptions } from "../app";
import { dataFolderWith } from "../data-folder";
import { drive } from "../driver";
import { ROOT, scratchFolder, sleep, until } from "../processes";
import { startFakeMain } from "./fake-main";

let browser: Promise<Browser> | undefined;

/** Takes the place of `startDesktop`. */
export async function startBrowser({ size = "1024x600", reducedMotion = false } = {}) {
  const [width, height] = size.split("x").map(Number);
  const context = await (
    await (browser ??= chromium.connect(inject("chromium")))
  ).newContext({
    viewport: { width, height },
    reducedMotion: reducedMotion ? "reduce" : "no-preference",
  });
  onTestFinished(() => context.close());
  // As on a desktop, a test need not wait for its input, which still arrives in order.
  let sent: Promise<unknown> = Promise.resolve();
  const send = (act) => (sent = sent.then(() => act(context.pages().at(-1))).catch(() => {}));
  const input = {
    down: (...codes: string[]) => codes.forEach((code) => void send(({ keyboard }) => keyboard.down(code))),
    up: (...codes: string[]) => codes.forEach((code) => void send(({ keyboard }) => keyboard.up(code))),
    async hold(codes: string[], durationMs: number) {
      input.down(...codes);
      await send(() => sleep(durationMs));
      input.up(...codes.toReversed());
      await sent;
    },
    async press(...chords: string[]) {
      for (const chord of chords) await input.hold(chord.split("+"), 15).then(() => sleep(15));
    },
    type: (text: string) => send(({ keyboard }) => keyboard.insertText(text)),
    move: (x: number, y: number) => void send(({ mouse }) => mouse.move(x, y)),
    button: (isDown: boolean) => void send(({ mouse }) => (isDown ? mouse.down() : mouse.up())),
    click: (x: number, y: number, delay = 20) => send(({ mouse }) => mouse.click(x, y, { delay })),
    arrived: () => sent,
  };
  async function pixel(x: number, y: number) {
    const png = await context
      .pages()
      .at(-1)!
      .screenshot({ clip: { x, y, width: 1, height: 1 } });
    return `#${PNG.sync.read(png).data.toString("hex", 0, 3)}`;
  }
  return { folder: scratchFolder(), context, input, screen: { width, height, pixel } };
}

export type Tab = Awaited<ReturnType<typeof startBrowser>>;

/** Takes the place of `launchApp`. */
export async function launchPage(
  { folder, context, input }: Tab,
  {
    args = [],
    settings,
    dataFolder = join(folder, "data"),
    languages = ["en-US"],
  }: AppOptions & { languages?: string[] } = {},
) {
  const { read: _read, ...stored } = dataFolderWith(dataFolder, settings);
  const main = await startFakeMain(dataFolder, args, languages);
  const server = createServer(({ url }, response) => {
    void readPageFile(join(ROOT, "dist/page"), (name) => main.storage.media.read(name), url!).then((file) =>
      response.writeHead(file ? 200 : 404, file?.headers).end(file?.data),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const page = await context.newPage();
  page.setDefaultTimeout(15_000);
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  async function stop() {
    if (page.isClosed()) return;
    await page.close();
    await main.stop();
    server.close();
  }
  onTestFinished(() => stop().then(() => expect(errors).toEqual([])));
  await page.clock.install();
  await page.exposeFunction("askMain", main.ask);
  await page.addInitScript(`window.screenX = window.screenY = 0;
  window.playpen = {
    ask: (name, argument) => askMain(name, argument),
    onSnapshot: (listener) => (window.tellSnapshot = listener),
    pathOf: () => "",
    onKey() {},
    answerPings() {},
  }`);
  sendSnapshots(
    main.snapshot,
    (snapshot) => void page.evaluate((now) => globalThis.tellSnapshot?.(now), snapshot).catch(() => {}),
  );
  await page.goto(`http://127.0.0.1:${server.address()!.port}/index.html`);
  await page.locator("#shell > *").first().waitFor({ state: "attached" });
  await page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));

  const skipWait = (durationMs: number) => input.arrived().then(() => page.clock.fastForward(durationMs));
  const driver = drive(input, page, skipWait);
  return {
    ...stored,
    ...driver,
    stop,
    exited: main.exited,
    /** Moves the page's clock on. */
    skipWait,
    /** Moves main's clock on, which is what the play timer counts by. */
    skipTime(durationMs: number) {
      const now = performance.now.bind(performance);
      const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + durationMs);
      onTestFinished(() => clock.mockRestore());
    },
    /** Presses twice, a quarter of a second apart by the page's clock, however slow the machine. The first opens `opened`. */
    async doublePress(press: () => Promise<unknown>, opened = "body") {
      await page.clock.pauseAt((await page.evaluate<number>("Date.now()")) + 5000);
      await press();
      await page.clock.runFor(250);
      await until(opened, () => page.clock.runFor(1).then(() => page.locator(opened).count()));
      await press();
      await page.clock.runFor(1000);
      await page.clock.resume();
      await driver.settle();
    },
    /** Without a path, the dialog is cancelled. */
    async chooseFile(button: string, path?: string) {
      main.answers.push(path);
      await driver.click(button);
    },
    async retype(field: string, text: string) {
      await driver.click(page.getByRole("textbox", { name: field }));
      await input.press("ControlLeft+KeyA");
      await input.type(text);
    },
  };
}
