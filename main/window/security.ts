import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { app, Menu, protocol, type ProtocolResponse, type Session } from "electron";
import { MAX_THUMBNAIL_BYTES, thumbnailOf } from "#app/family";

const SCHEME = "playpen";
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".woff2": "font/woff2",
  ".json": "application/json",
  ".ogg": "audio/ogg",
  ".jpg": "image/jpeg",
  ".webp": "image/webp",
  ".wav": "audio/wav",
};

/** The Wayland lock needs these two; the page needs none. */
const PERMISSIONS = ["fullscreen", "keyboardLock"];

function restrictSession(session: Session): void {
  // Even with spell checking off, Electron would download a dictionary.
  session.setSpellCheckerLanguages([]);
  session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(PERMISSIONS.includes(permission)),
  );
  session.setPermissionCheckHandler((_page, permission) => PERMISSIONS.includes(permission));
  session.on("will-download", (event) => event.preventDefault());
}

/** Must run before the app is ready. */
export function applySecurityRules(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
  // Reload, close, zoom, DevTools, F11 and Cmd-Q are all shortcuts of the default menu.
  Menu.setApplicationMenu(null);
  app.on("session-created", restrictSession);
  app.on("web-contents-created", (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: "deny" }));
    page.on("will-navigate", (event) => event.preventDefault());
    page.on("will-attach-webview", (event) => event.preventDefault());
  });
}

export interface PageFile {
  readonly data: Buffer;
  readonly headers: Record<string, string>;
}

type ReadMedia = (name: string, firstBytes?: number) => Promise<Uint8Array | undefined>;

/** A thumbnail follows the JFIF header. A photo that has none is its own. */
async function readThumbnail(readMedia: ReadMedia, name: string): Promise<Uint8Array | undefined> {
  const start = await readMedia(name, MAX_THUMBNAIL_BYTES + 1000);
  return (start && thumbnailOf(start)) ?? readMedia(name);
}

/** Both folders are flat, and a name may not contain a slash, so no URL can lead out of them. */
export async function readPageFile(
  folder: string,
  readMedia: ReadMedia,
  path: string,
): Promise<PageFile | undefined> {
  const [, kind, name = ""] = /^\/(?:(media|thumbnail)\/)?([\w-]+\.\w+)$/.exec(path) ?? [];
  const type = CONTENT_TYPES[extname(name)];
  if (!type) return undefined;
  const media = kind && (kind === "thumbnail" ? readThumbnail(readMedia, name) : readMedia(name));
  const body = await (media || readFile(join(folder, name)).catch(() => undefined));
  if (!body) return undefined;
  return {
    data: Buffer.from(body.buffer, body.byteOffset, body.length),
    headers: { "content-type": type, "content-security-policy": CONTENT_SECURITY_POLICY },
  };
}

export function servePage(folder: string, readMedia: ReadMedia): void {
  async function responseTo(url: string): Promise<ProtocolResponse> {
    const path = url.startsWith(`${ORIGIN}/`) ? url.slice(ORIGIN.length) : "";
    return (await readPageFile(folder, readMedia, path)) ?? { statusCode: 404, data: Buffer.alloc(0) };
  }
  // Deprecated in favour of `protocol.handle`, which loads Node's whole fetch and makes a launch 14% slower.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => void responseTo(url).then(respond));
}
