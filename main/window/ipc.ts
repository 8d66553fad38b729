import type { IpcMainInvokeEvent, WebContents } from "electron";
import type * as z from "zod/mini";
import { type ArgumentOf, type Messages, type RequestName, type ResultOf } from "#app/bridge";

export interface Handler<Name extends RequestName> {
  readonly argument: z.ZodMiniType<ArgumentOf<Name>>;
  /** A grown-up's request is refused while a child plays. That guards against our mistakes, not a hostile page. */
  readonly from: "anyone" | "grownUp";
  readonly answer: (argument: ArgumentOf<Name>) => ResultOf<Name> | Promise<ResultOf<Name>>;
}

export type Handlers<Names extends RequestName = RequestName> = {
  readonly [Name in Names]: Handler<Name>;
};

export function answerOf<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  argument: unknown,
  isGrownUpPresent: boolean,
): ResultOf<Name> | Promise<ResultOf<Name>> {
  const handler: Handler<Name> = handlers[name];
  if (handler.from === "grownUp" && !isGrownUpPresent) throw new Error(`${name} is for grown-ups`);
  return handler.answer(handler.argument.parse(argument));
}

/** The one gateway: each request is checked for its sender, its argument and who may make it. */
export function answerRequests(
  page: WebContents,
  pageUrl: string,
  handlers: Handlers,
  isGrownUpPresent: () => boolean,
): void {
  for (const name of Object.keys(handlers) as RequestName[])
    page.ipc.handle(name, ({ senderFrame }: IpcMainInvokeEvent, argument: unknown) => {
      if (senderFrame !== page.mainFrame || senderFrame.url !== pageUrl)
        throw new Error(`${name} came from a strange frame`);
      return answerOf(handlers, name, argument, isGrownUpPresent());
    });
}

/** Sends a message to the page. A crashed page is skipped, as it asks for a snapshot when it has reloaded. */
export function tell<Name extends keyof Messages>(
  page: WebContents,
  name: Name,
  message: Messages[Name],
): void {
  if (!page.isDestroyed() && !page.isCrashed()) page.send(name, message);
}
