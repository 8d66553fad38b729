import type { Mount } from "../../activity";

export const mount: Mount = () => () => {};
