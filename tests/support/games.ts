import { HOUSE_RULES } from "#app/input";
import type { App } from "./app";
import type { Desktop } from "./desktop";
import { until } from "./processes";

/** The name of the button that the keyboard is on. */
export const focusOf = (app: App) =>
  app.page.evaluate(() => document.activeElement?.ariaLabel ?? document.activeElement?.textContent);

/** Presses each key once the one before it has been answered on the screen. */
export async function pressKeys(desktop: Desktop, app: App, ...codes: string[]) {
  for (const code of codes) {
    const key = await app.page.evaluateHandle(() => ({
      released: new Promise((resolve) => addEventListener("keyup", resolve, { once: true, capture: true })),
    }));
    await desktop.input.press(code);
    await key.evaluate(({ released }) => released.then(() => {}));
    await app.settle();
  }
}

/** Waits until main has seen that the time is up, and says whether play goes on regardless. */
export async function playsOnAfterTimer(app: App) {
  const snapshot = () =>
    app.page.evaluate<{ stage: string; minutesLeft: number }>("playpen.ask('getSnapshot')");
  await until("the timer to run out", async () => (await snapshot()).minutesLeft === 0);
  return (await snapshot()).stage === "play";
}

export const untilCued = (app: App, side: string) =>
  until(`side ${side} to be cued`, () => app.page.locator(`.player.${side}.cued`).count());

/** The count of a rally together. */
export const countOf = async (app: App) => Number(await app.page.locator(".count").innerText());

/** Starts to note each CSS animation that begins. The result gives their names so far. */
export async function watchAnimations(app: App) {
  const begun = await app.page.evaluateHandle(() => {
    const names = new Set(document.getAnimations().map((each) => (each as CSSAnimation).animationName));
    addEventListener("animationstart", ({ animationName }) => names.add(animationName), true);
    return names;
  });
  return () => begun.evaluate((names) => [...names].filter(Boolean));
}

/** Holds the house with the mouse until Home has come. */
export async function goHome(app: App) {
  await app.click(app.page.locator(".way-home"), HOUSE_RULES.holdMs + 500);
  await app.page.locator('[data-screen="home"] button').first().waitFor();
}
