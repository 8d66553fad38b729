import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { app, Menu, protocol, type Session } from "electron";

const SCHEME = "playpen";
const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const CONTENT_SECURITY_POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".woff2": "font/woff2",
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
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
  // Reload, close, zoom, DevTools, F11 and Cmd-Q are all shortcuts of the default menu.
  Menu.setApplicationMenu(null);
  app.on("session-created", restrictSession);
  app.on("web-contents-created", (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: "deny" }));
    page.on("will-navigate", (event) => event.preventDefault());
    page.on("will-attach-webview", (event) => event.preventDefault());
  });
}

/** The folder is flat, and a name has no room for a slash, so no URL can lead out of it. */
export function servePage(folder: string): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const name = new RegExp(`^${ORIGIN}/([\\w-]+\\.\\w+)$`).exec(url)?.[1] ?? "";
    const type = CONTENT_TYPES[extname(name)];
    const body = type && (await readFile(join(folder, name)).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { "content-type": type, "content-security-policy": CONTENT_SECURITY_POLICY },
    });
  });
}
