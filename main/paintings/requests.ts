import type { PaintingRequests } from "#app/bridge";
import type { Dialogs } from "../lock/dialogs";
import type { Handlers } from "../page/ipc";
import type { PaintingStore } from "./store";

export function paintingRequestHandlers(_parts: {
  readonly paintings: PaintingStore;
  readonly dialogs: Dialogs;
}): Pick<Handlers, keyof PaintingRequests> {
  return {};
}
