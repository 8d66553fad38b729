import type { Pointer } from "../../native";
import * as x from "./xlib";

/** The most that X allows, so that it covers every monitor, and any that is plugged in later. */
const SIDE_PX = 32_767;

/**
 * A pointer grab takes only the first finger on a touch screen. This window takes the others. It draws
 * nothing, and so needs no compositor.
 */
export class Shield {
  readonly #display: Pointer;
  #window = x.NONE;

  constructor(display: Pointer) {
    this.#display = display;
  }

  /** Must be called repeatedly, since another window can rise above the shield. */
  raise(): void {
    if (this.#window === x.NONE) this.#window = this.#create();
    x.XMapRaised(this.#display, this.#window);
  }

  remove(): void {
    if (this.#window !== x.NONE) x.XDestroyWindow(this.#display, this.#window);
    this.#window = x.NONE;
  }

  #create(): bigint {
    const attributes = Buffer.alloc(x.WINDOW_ATTRIBUTES_BYTES);
    attributes.writeInt32LE(1, x.OVERRIDE_REDIRECT_OFFSET);
    const root = BigInt(x.XDefaultRootWindow(this.#display));
    return BigInt(
      x.XCreateWindow(
        this.#display,
        root,
        0,
        0,
        SIDE_PX,
        SIDE_PX,
        0,
        0,
        x.INPUT_ONLY,
        null,
        x.OVERRIDE_REDIRECT_MASK,
        attributes,
      ),
    );
  }
}
