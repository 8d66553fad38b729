/* Xvfb has no touch screen and no pen, so these enter at Chromium rather than at the X server. */
import { expect, test } from "vitest";
import { type App } from "../../support/app";
import { launchPage, startBrowser } from "../../support/browser";
import { THREE_CHILDREN } from "../../support/children";
import { paintingsIn } from "../../support/paint";
import { sleep } from "../../support/processes";

async function glassOf(app: App) {
  const session = await app.page.context().newCDPSession(app.page);
  const down = new Map<number, { id: number; x: number; y: number }>();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const glass = {
    async middleOf(name: string | RegExp) {
      const { x, y, width, height } = (await app.button(name).boundingBox())!;
      return { x: x + width / 2, y: y + height / 2 };
    },
    async put(fingers: Record<number, { x: number; y: number }>, type = "touchStart") {
      for (const [id, place] of Object.entries(fingers)) down.set(Number(id), { id: Number(id), ...place });
      await send(type, [...down.values()]);
    },
    async lift(...ids: number[]) {
      await send(
        "touchEnd",
        ids.map((id) => down.get(id)),
      );
      for (const id of ids) down.delete(id);
    },
    cancel: () => send("touchCancel", []).then(() => down.clear()),
    async slidingTap(name: string | RegExp) {
      await sleep(600);
      const { x, y } = await glass.middleOf(name);
      await glass.put({ 0: { x, y } });
      await glass.put({ 0: { x: x + 20, y: y + 18 } }, "touchMove");
      await glass.lift(0);
    },
    pen: (type, x: number, y: number, buttons = 0) =>
      session.send("Input.dispatchMouseEvent", {
        type,
        x,
        y,
        buttons,
        button: buttons || type === "mouseReleased" ? "left" : "none",
        clickCount: 1,
        force: buttons / 2,
        pointerType: "pen",
      }),
  };
  return glass;
}

test("a sliding tap presses while a hand rests, a slap does not, and a pen's hover, its palm and a cancelled touch leave nothing", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { settings: { children: THREE_CHILDREN.toReversed() } });
  const glass = await glassOf(app);
  const marks = () => paintingsIn(app.dataFolder, "3").easel().length;
  await glass.put({ 5: { x: 500, y: 20 } });
  for (const name of ["Ada", "Paint"]) await glass.slidingTap(name);
  await app.button("Undo").waitFor();
  await glass.lift(5);
  await sleep(600);

  for (let x = 300; x < 600; x += 30) await glass.pen("mouseMoved", x, 200);
  await glass.put({ 1: { x: 400, y: 300 } });
  await glass.put({ 1: { x: 500, y: 350 } }, "touchMove");
  await glass.cancel();
  await glass.put({ 2: { x: 620, y: 380 } });
  await glass.pen("mousePressed", 500, 250, 1);
  await glass.put({ 3: { x: 660, y: 400 } });
  await glass.pen("mouseMoved", 560, 250, 1);
  await glass.pen("mouseReleased", 560, 250);
  await glass.lift(2, 3);
  await sleep(600);
  await expect.poll(marks).toBe(1);

  const undo = await glass.middleOf("Undo");
  await glass.put({ 1: undo, 2: { ...undo, x: undo.x + 12 }, 3: { ...undo, y: undo.y + 12 } });
  await glass.lift(1, 2, 3);
  await sleep(600);
  expect(marks()).toBe(1);
  await glass.slidingTap("Undo");
  await expect.poll(marks).toBe(0);

  await glass.put({ 1: { x: 400, y: 300 }, 2: { x: 440, y: 300 }, 3: { x: 480, y: 300 } });
  await sleep(300);
  await glass.put({ 0: await glass.middleOf(/^Home/) });
  await expect.poll(app.screenName).toBe("home");
});

test("a double click opens Paint and leaves no mark, and opens tennis's choices and leaves them open", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, { settings: {} });
  const glass = await glassOf(app);
  async function doubleClick(name: string, opened: string) {
    const { x, y } = await glass.middleOf(name);
    await app.doublePress(() => tab.input.click(x, y), opened);
  }
  await doubleClick("Paint", ".paint");
  expect([await app.screenName(), paintingsIn(app.dataFolder, "1").easel()]).toEqual(["paint", []]);
  await app.click(/^Home/, 1300);
  await app.click("Tennis");
  await doubleClick("Players and game", ".sheet");
  expect(await app.page.locator(".sheet").count()).toBe(1);
});
