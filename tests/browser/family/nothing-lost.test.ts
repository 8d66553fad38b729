/* A parent leaves, or Playpen is ended, while a photo or a voice is on its way. */
import { expect, test } from "vitest";
import { launchPage, startBrowser } from "../../support/browser";

const TOY = { args: ["--activity", "toy"] };
const WHO = "Name and age";
test("a slap on a name that has the cursor closes the panel, and leaves the name as it was", async () => {
  const tab = await startBrowser();
  const app = await launchPage(tab, {
    ...TOY,
    settings: { children: [{ id: "1", name: "Ben", face: ":fox:" }] },
  });
  const name = () => app.page.evaluate("playpen.ask('getSnapshot').then(({ child }) => child.name)");
  await app.openSection(WHO);
  await app.click(app.page.getByRole("textbox", { name: "Name" }));
  await tab.input.press("End", "KeyO");
  await expect.poll(name).toBe("Beno");
  await app.click(app.page.getByRole("textbox", { name: "Name" }), 400);
  await tab.input.hold(["KeyD", "KeyF", "KeyG", "KeyV", "KeyB"], 150);
  await app.page.locator(".panel").waitFor({ state: "detached" });
  expect(await name()).toBe("Beno");
});
