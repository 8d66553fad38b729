import type { WindowShape } from "#app/kiosk";

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Thinner than this is rounding at a fractional scale, or the strip beside a Mac's notch. */
const THINNEST_PX = 50;

/** The parts of `monitor` that `window` does not cover, as up to four rectangles. */
export function uncoveredParts(monitor: Rectangle, window: Rectangle): Rectangle[] {
  const [right, bottom] = [monitor.x + monitor.width, monitor.y + monitor.height];
  const x = Math.max(monitor.x, window.x);
  const y = Math.max(monitor.y, window.y);
  const width = Math.min(right, window.x + window.width) - x;
  const height = Math.min(bottom, window.y + window.height) - y;
  if (width < THINNEST_PX || height < THINNEST_PX) return [monitor];
  return [
    { ...monitor, width: x - monitor.x },
    { ...monitor, x: x + width, width: right - x - width },
    { x, width, y: monitor.y, height: y - monitor.y },
    { x, width, y: y + height, height: bottom - y - height },
  ].filter((part) => Math.min(part.width, part.height) >= THINNEST_PX);
}

export function halves(whole: Rectangle): Rectangle[] {
  const width = Math.floor(whole.width / 2);
  return [
    { ...whole, width },
    { ...whole, x: whole.x + width, width: whole.width - width },
  ];
}

const PADLOCK_PX = 72;
const LOCK_AGAIN_WIDTH_PX = 260;

/** The window of Lock only, along the bottom of the area that the desktop's own bars leave free. */
export function bottomStrip(area: Rectangle, shape: Exclude<WindowShape, "full">): Rectangle {
  const { width, height, gap } = {
    strip: { width: area.width, height: PADLOCK_PX, gap: 0 },
    question: { width: area.width, height: Math.min(area.height, 200), gap: 0 },
    padlock: { width: PADLOCK_PX, height: PADLOCK_PX, gap: 0 },
    // Beside the padlock's place, so that the click on it does not leave the pointer on the padlock.
    lockAgain: { width: LOCK_AGAIN_WIDTH_PX, height: PADLOCK_PX, gap: PADLOCK_PX },
  }[shape];
  return { x: area.x + area.width - width - gap, y: area.y + area.height - height, width, height };
}
