import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { app, session, WebContentsView } from "electron";
import type { HiddenPageJobs } from "#app/bridge";

const ORIGIN = "playpen://converter";
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; media-src blob:";
const ANSWER_LIMIT_MS = 60_000;

type Answer<Job extends keyof HiddenPageJobs> = Awaited<ReturnType<HiddenPageJobs[Job]>>;

const PIECE_BYTES = 1_000_000;

/** A response that is given the bytes all at once makes two copies of them. */
function inPieces(bytes: Uint8Array): ReadableStream<Uint8Array> {
  let sent = 0;
  return new ReadableStream({
    pull(stream) {
      if (sent >= bytes.length) return stream.close();
      stream.enqueue(bytes.subarray(sent, sent + PIECE_BYTES));
      sent += PIECE_BYTES;
    },
  });
}

/**
 * A sandboxed page that nobody sees, in a process of its own. A file that crashes a decoder cannot take the
 * toy down with it, and the memory that a large photo needs is given back when the page closes.
 */
export class HiddenPage {
  /** It has crashed or hung, and is of no more use. */
  hasFailed = false;
  /** The files of the running jobs, by the addresses from which the page fetches them. */
  readonly #sources = new Map<string, Uint8Array>();
  readonly #view: WebContentsView;
  readonly #loaded: Promise<void>;

  /** There is one page of each purpose at a time, and only the recorder may use the microphone. */
  constructor(purpose: "converter" | "recorder", pageFolder: string) {
    const own = session.fromPartition(purpose);
    own.setPermissionRequestHandler((_page, permission, answer, details) =>
      answer(
        purpose === "recorder" &&
          permission === "media" &&
          "mediaTypes" in details &&
          details.mediaTypes?.join() === "audio",
      ),
    );
    if (own.protocol.isProtocolHandled("playpen")) own.protocol.unhandle("playpen");
    own.protocol.handle("playpen", async ({ url }) => {
      const reply = (body: string | Uint8Array | ReadableStream, type: string): Response =>
        new Response(body, { headers: { "content-type": type, "content-security-policy": POLICY } });
      if (url === `${ORIGIN}/`)
        return reply('<script type="module" src="converter.js"></script>', "text/html");
      const source = this.#sources.get(url);
      if (source) return reply(inPieces(source), "application/octet-stream");
      return reply(await readFile(join(pageFolder, basename(new URL(url).pathname))), "text/javascript");
    });
    this.#view = new WebContentsView({
      webPreferences: {
        session: own,
        sandbox: true,
        devTools: false,
        spellcheck: false,
        webgl: false,
        backgroundThrottling: false,
      },
    });
    this.#loaded = this.#view.webContents.loadURL(`${ORIGIN}/`);
  }

  /** Rejects if the job throws, or the page crashes or hangs. */
  async run<Job extends keyof HiddenPageJobs>(job: Job, source?: Uint8Array): Promise<Answer<Job>> {
    const address = `${ORIGIN}/${randomUUID()}`;
    if (source) this.#sources.set(address, source);
    const page = this.#view.webContents;
    // A DOMException would arrive as an empty object.
    const script = `Promise.resolve(converter.${job}("${address}")).catch((error) => Promise.reject(String(error)))`;
    let giveUp = (): void => {};
    const failure = new Promise<never>(
      (_, reject) =>
        (giveUp = () => {
          this.hasFailed = true;
          reject(new Error(`No answer to ${job}`));
        }),
    );
    const timer = setTimeout(giveUp, ANSWER_LIMIT_MS);
    page.once("render-process-gone", giveUp);
    try {
      const answer = this.#loaded.then(() => page.executeJavaScript(script) as Promise<Answer<Job>>);
      return await Promise.race([answer, failure]);
    } finally {
      this.#sources.delete(address);
      clearTimeout(timer);
      page.off("render-process-gone", giveUp);
    }
  }

  /** With the code that the page shares with Chromium's other processes, which is about 100 MiB. */
  get memoryMiB(): number {
    const pid = this.#view.webContents.getOSProcessId();
    return (app.getAppMetrics().find((metric) => metric.pid === pid)?.memory.workingSetSize ?? 0) / 1024;
  }

  /** Stops a job at once, where `close` would wait for a busy decoder. */
  kill(): void {
    this.hasFailed = true;
    this.#view.webContents.forcefullyCrashRenderer();
  }

  close(): void {
    this.#view.webContents.close();
  }
}
