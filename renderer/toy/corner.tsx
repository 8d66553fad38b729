import type { Corner } from "../activity/corner";

export const corner: Corner = {};
