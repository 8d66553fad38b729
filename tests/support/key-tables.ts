import type { App } from "./app";

export const symbolOf = (app: App) => app.page.locator(".toy .symbol").last().innerText();
export const selectedKey = (app: App) => app.page.locator(".keyboard [aria-pressed=true]").innerText();

export async function recordKeys(app: App) {
  await app.openFamilyTab();
  await app.click("Keyboard");
  await app.click(app.page.getByText("Advanced"));
  await app.click("Record keys");
}
