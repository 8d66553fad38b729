/** The build gathers imported style sheets into one. */
declare module "*.css";

interface Window {
  readonly playpen: import("#app/bridge").Preload;
}

interface Navigator {
  /** Chromium's Keyboard API, which TypeScript's DOM types leave out. */
  readonly keyboard: { getLayoutMap(): Promise<Iterable<[code: string, character: string]>> };
}
