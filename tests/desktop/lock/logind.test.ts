import { expect, test } from "vitest";
import { expectToyAnswers } from "../../support/answers";
import { launchApp } from "../../support/app";
import { LOGIND_PATH as MANAGER, startLogind } from "../../support/buses";
import { startDesktop } from "../../support/desktop";
import { signal, until } from "../../support/processes";

const SESSION = `${MANAGER}/session/c1`;

async function startWithLogind() {
  const desktop = await startDesktop();
  const { address, call } = await startLogind(desktop.folder, desktop.env);
  const app = await launchApp(desktop, {
    args: ["--activity", "toy"],
    env: { DBUS_SESSION_BUS_ADDRESS: address },
  });
  const inhibitors = () => call(MANAGER, "login1.Manager.ListInhibitors");
  await expect.poll(inhibitors).toContain("handle-power-key:handle-suspend-key");
  const announce = (name: string, signalName: string, value: boolean) =>
    call(MANAGER, "DBus.Mock.EmitSignal", `org.freedesktop.${name}`, signalName, "b", `[<${value}>]`);
  return { desktop, app, call, inhibitors, announce };
}

test("the power keys are inhibited while locked, but never a shutdown; reported so, and freed by kill -9", async () => {
  const { app, inhibitors } = await startWithLogind();
  expect(inhibitors()).not.toMatch(/'shutdown'[^)]*'block'/);
  await app.openTab("Lock");
  expect(await app.page.locator(".blocked").innerText()).toContain("Power and sleep keys");
  signal(app.pid, "SIGKILL");
  await expect.poll(inhibitors).not.toContain("handle-power-key");
});

test("without logind the report lists the power keys as open, with advice", async () => {
  const desktop = await startDesktop();
  const app = await launchApp(desktop, {
    settings: {},
    env: { DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${desktop.folder}/nothing` },
  });
  await app.openTab("Lock");
  expect(await app.page.locator(".open").innerText()).toMatch(
    /Power and sleep keys\s+Set them to do nothing/,
  );
});

test("a suspend, a session lock and a screen saver each get the keyboard, and give it back", async () => {
  // Seen only from outside, since a suspend makes Chromium drop its debugging connection.
  const { desktop, app, call, announce } = await startWithLogind();
  for (const [code, setAway] of [
    ["KeyA", (isAway) => announce("login1.Manager", "PrepareForSleep", isAway)],
    ["KeyS", (isAway) => call(SESSION, `login1.Session.${isAway ? "Lock" : "Unlock"}`)],
    ["KeyD", (isAway) => announce("ScreenSaver", "ActiveChanged", isAway)],
  ] as const) {
    setAway(true);
    await until(`the locker to get the keyboard before ${code}`, desktop.input.grab);
    await app.untilLock("released");
    desktop.input.ungrab();
    setAway(false);
    await app.untilLock("locked");
    expect(desktop.input.isKeyboardFree()).toBe(false);
    await expectToyAnswers(desktop, code);
  }
});

test("after a locker that never says that it has ended, the next key locks again", async () => {
  const { desktop, app, call } = await startWithLogind();
  call(SESSION, "login1.Session.Lock");
  await app.page.getByText("unlocked for now").waitFor();
  await expect.poll(() => desktop.input.press("KeyA").then(app.lockPhase), { interval: 300 }).toBe("locked");
  expect(desktop.input.isKeyboardFree()).toBe(false);
});
