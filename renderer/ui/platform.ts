/** A Mac names its keys differently, and loses some of their releases. */
export const IS_MAC = navigator.userAgent.includes("Macintosh");
export const IS_LINUX = navigator.userAgent.includes("Linux");
