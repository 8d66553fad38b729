import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { LEVELS } from "#app/lights-out";
import { copyName } from "../../main/storage/media-source";
import { expectToyAnswers } from "../support/answers";
import { launchApp } from "../support/app";
import { startDesktop } from "../support/desktop";
import { processesOf, ROOT, scratchFolder, start, UNPRIVILEGED } from "../support/processes";
import { winByMouse } from "../support/puzzle";
import { mediaFixture, zipOf } from "../support/tables";

const RELEASE = join(ROOT, "release");
const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd: ROOT, encoding: "utf8", stdio: "pipe" });
const aptGet = (...args: string[]) =>
  UNPRIVILEGED.uid ? run("apt-get", "-y", ...args) : run("sudo", "apt-get", "-y", ...args);
const built = (ending: string) =>
  join(
    RELEASE,
    readdirSync(RELEASE).find((name) => name.endsWith(ending))!,
  );

beforeAll(() => {
  // Left to find Electron by itself, as it would for anybody who typed the command. Packing lightly saves a minute.
  execFileSync("npm", ["run", "package"], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: undefined, ELECTRON_BUILDER_COMPRESSION_LEVEL: "1" },
  });
}, 900_000);

test("the archive holds the built app, one locale, its own binaries and the licences, and no more", () => {
  const files = run("tar", "-tzf", built(".tar.gz"))
    .split("\n")
    .map((path) => path.replace(/^[^/]*\//, ""));
  expect(files.filter((path) => /^locales\/./.test(path)).sort()).toEqual(["locales/en-US.pak"]);
  expect(files.filter((path) => path.endsWith(".node")).map((path) => path.split("/").at(-1))).toHaveLength(
    2,
  );
  expect(files).toEqual(
    expect.arrayContaining([
      "playpen",
      "playpen-bin",
      "resources/licences.txt",
      "resources/app.asar.unpacked/dist/page/libheif.js",
      "LICENSE.electron.txt",
      "LICENSES.chromium.html",
    ]),
  );

  const packed = run("npx", "asar", "list", join(RELEASE, "linux-unpacked/resources/app.asar"))
    .trim()
    .split("\n");
  const expected = /^\/(package\.json$|dist|node_modules($|\/(koffi|@koromix|uiohook-napi|node-gyp-build)))/;
  expect(
    packed.filter(
      (path) => !expected.test(path) || /\.(c|cc|h|hh|ts|md|map)$|launcher|darwin|win32|arm64/.test(path),
    ),
  ).toEqual([]);

  const isFallback = readFileSync(
    join(process.env.ELECTRON_OVERRIDE_DIST_PATH!, "version"),
    "utf8",
  ).startsWith("41.");
  const warnings = [
    built(".deb").includes("fallback"),
    run("dpkg-deb", "-f", built(".deb")).includes("do not distribute"),
    files.includes("DO-NOT-DISTRIBUTE.txt"),
  ];
  expect(warnings).toEqual([isFallback, isFallback, isFallback]);
});

test("where user namespaces are forbidden, the archive says so and what to do, and never drops its sandbox", async () => {
  const folder = scratchFolder();
  run("tar", "-xzf", built(".tar.gz"), "--strip-components=1", "-C", folder);
  writeFileSync(join(folder, "zenity"), '#!/bin/sh\necho "dialog: $*"\n', { mode: 0o755 });
  const desktop = await startDesktop();
  const env = { ...desktop.env, HOME: folder, PATH: `${folder}:${desktop.env.PATH}` };
  // A user namespace with no user mapped into it may make no other. The flag is what an AppImage's AppRun then adds.
  async function startForbidden(more = {}) {
    const app = start("unshare", ["--user", join(folder, "playpen"), "--no-sandbox"], {
      env: { ...env, ...more },
      cwd: folder,
      ...UNPRIVILEGED,
    });
    expect(await app.exited).toBe(1);
    return app.output;
  }

  const archive = await startForbidden();
  await expect.poll(archive).toMatch(/dialog: [^]*sandbox[^]*\.deb/);
  expect(archive()).toContain(`sudo chmod 4755 "${folder}/chrome-sandbox"`);
  const appImage = await startForbidden({ APPIMAGE: "/somewhere/playpen.AppImage" });
  await expect.poll(appImage).toMatch(/dialog: [^]*sandbox[^]*\.deb/);
  expect(appImage()).not.toContain("chmod");
});

test("the deb installs, plays sandboxed for an ordinary user, keeps their files over a reinstall, and is removed", async () => {
  aptGet("install", "--reinstall", "--no-install-recommends", built(".deb"));
  onTestFinished(() => {
    if (existsSync("/opt/Playpen")) aptGet("remove", "playpen");
  });
  expect(readFileSync("/usr/share/applications/playpen.desktop", "utf8")).toMatch(
    /Name=Playpen[^]*Icon=playpen/,
  );
  expect(readFileSync("/usr/share/applications/playpen-lock-only.desktop", "utf8")).toContain(
    "Exec=/opt/Playpen/playpen --lock-only",
  );
  expect(existsSync("/usr/share/icons/hicolor/256x256/apps/playpen.png")).toBe(true);

  const desktop = await startDesktop();
  const home = scratchFolder();
  // With its fuses set, the app must ignore the two variables that would otherwise turn it into Node.
  const env = { HOME: home, ELECTRON_RUN_AS_NODE: "1", NODE_OPTIONS: "--require /nowhere" };
  const options = {
    command: ["/usr/bin/playpen"],
    user: UNPRIVILEGED,
    env,
    dataFolder: join(home, ".config/Playpen"),
    usesDefaultFolder: true,
  };
  const first = await launchApp(desktop, options);
  await first.passGate(["ControlLeft", "AltLeft", "KeyP"]);
  await first.finishWelcome();
  await first.button("Key toy").waitFor();
  await expectToyAnswers(desktop, "KeyQ");
  await desktop.input.press("AltLeft+Tab", "MetaRight");
  expect([desktop.takeFiredShortcuts(), desktop.input.isKeyboardFree()]).toEqual([[], false]);

  const statuses = processesOf(first.pid).map((pid) => readFileSync(`/proc/${pid}/status`, "utf8"));
  expect(statuses.filter((status) => /^Uid:\s+0\s/m.test(status))).toEqual([]);
  const namespacesOf = (status: string) => /^NSpid:(.*)/m.exec(status)![1].trim().split(/\s+/).length;
  expect(
    statuses.some(
      (status) => /^Seccomp:\s+2/m.test(status) && namespacesOf(status) > namespacesOf(statuses[0]),
    ),
  ).toBe(true);

  await first.click(/^Home/, 2300);
  await first.click("Make It Dark");
  await winByMouse(first, LEVELS[0].code);
  await first.openSection("Play");
  await first.choose("Start with", "Make It Dark");
  await first.click("Quit");
  expect(await first.exited).toBe(0);

  aptGet("install", "--reinstall", "--no-install-recommends", built(".deb"));
  const [pack, heic] = [join(home, "pack.zip"), mediaFixture("halves.heic")];
  writeFileSync(pack, zipOf({ "Mummy.heic": heic }));
  const again = await launchApp(desktop, { ...options, args: ["--key-table", pack] });
  // The decoder for HEIC lies outside the app's archive.
  expect(await again.page.evaluate(`fetch("media/${copyName("picture", heic)}").then(({ ok }) => ok)`)).toBe(
    true,
  );
  await again.click("Map");
  expect(await again.button("Level 1, 3 stars").count()).toBe(1);
  await again.stop();

  aptGet("remove", "playpen");
  expect(
    ["/opt/Playpen", "/usr/bin/playpen", "/usr/share/applications/playpen.desktop"].filter(existsSync),
  ).toEqual([]);
});
