import { join } from "node:path";
import type { App } from "./app";

/** The environment of an app that is to find a gamepad. */
export const WITH_GAMEPAD = {
  NODE_OPTIONS: `--require "${join(import.meta.dirname, "stand-in-joystick.cjs")}"`,
};

const BUTTONS = { A: 0, B: 1, leftShoulder: 4, up: 12, down: 13, left: 14, right: 15 };

/**
 * An X server has no gamepads, so the page is given a stand-in for `navigator.getGamepads`. Each
 * state lasts until the page has read it, however slowly the machine runs.
 */
export async function connectGamepad(app: App) {
  const show = await app.page.evaluateHandle(() => {
    let state = { button: -1, axes: [0, 0] };
    let onRead = () => {};
    navigator.getGamepads = () => {
      onRead();
      const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === state.button }));
      return [{ mapping: "standard", buttons, axes: [...state.axes, 0, 0] } as unknown as Gamepad];
    };
    dispatchEvent(new Event("gamepadconnected"));
    return async (next: typeof state) => {
      for (state of [next, { button: -1, axes: [0, 0] }])
        await new Promise<void>((resolve) => (onRead = resolve));
    };
  });
  async function send(button: number, axes: number[]) {
    await show.evaluate((showState, state) => showState(state), { button, axes });
    await app.settle();
  }
  return {
    async press(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) await send(BUTTONS[name], [0, 0]);
    },
    flickStick: (x: number, y: number) => send(-1, [x, y]),
  };
}
