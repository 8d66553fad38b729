import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { dataFolderWith } from "./data-folder";
import type { Desktop } from "./desktop";
import { drive } from "./driver";
import { connectToMain } from "./inspector";
import { ROOT, start, until } from "./processes";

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
  const { read, ...stored } = dataFolderWith(dataFolder, settings);
  const [program, ...first] = command ?? [electronPath(), ROOT, ...SANDBOX_ARGS];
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
    ...stored,
    log,
    lockPhase,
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
      page.evaluate(
        "playpen.ask('getSnapshot').then(({ lock }) => lock.hasFocus && innerWidth === screen.width && document.hasFocus())",
      ),
  );
  async function inMain(code: string) {
    const main = await connectToMain(/Debugger listening on (\S+)/.exec(app.output())![1]);
    return main.evaluate(code).finally(main.close);
  }
  return {
    ...app,
    ...drive(desktop.input, page),
    inMain,
    /** Moves main's clock on, which is what the play timer counts by. */
    skipTime: (durationMs: number) =>
      inMain(`const now = performance.now.bind(performance); performance.now = () => now() + ${durationMs}`),
  };
}

export type App = Awaited<ReturnType<typeof launchApp>>;
