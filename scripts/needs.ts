import { RUNTIME_PACKAGES } from "./launcher/system-packages";

const DESKTOP = [
  ...RUNTIME_PACKAGES,
  "xvfb",
  "openbox",
  "xterm",
  "xdotool",
  "x11-utils",
  "x11-xserver-utils",
  "x11-xkb-utils",
  "pulseaudio",
  "pulseaudio-utils",
];

const PORTAL = ["dbus", "libglib2.0-bin", "xdg-desktop-portal", "xdg-desktop-portal-gtk"];

/** For each job, the Debian packages that it needs on Linux, and the systems that it runs on. */
export const NEEDS: Readonly<
  Record<string, { readonly packages: readonly string[]; readonly platforms: readonly NodeJS.Platform[] }>
> = {
  desktop: {
    packages: [
      ...DESKTOP,
      "xserver-xorg-core",
      "xserver-xorg-video-dummy",
      "x11-apps",
      "xfwm4",
      "xfconf",
      "python3-dbusmock",
      "sway",
      "gnome-shell",
      "xwayland",
      ...PORTAL,
      "wmctrl",
      "dconf-service",
      "python3-gi",
      "kwin-x11",
      "libkf5globalaccel-bin",
      "libkf5config-bin",
      "xkbset",
      "xclip",
      "espeak-ng",
    ],
    platforms: ["linux"],
  },
  browser: { packages: ["chromium"], platforms: ["linux"] },
  smoke: { packages: DESKTOP, platforms: ["linux"] },
  windows: {
    packages: ["libxtst6", "xvfb", "openbox", "xdotool", "wine", "wine64"],
    platforms: ["linux", "win32"],
  },
  install: { packages: [...DESKTOP, "git"], platforms: ["linux"] },
  launch: { packages: [...DESKTOP, ...PORTAL], platforms: ["linux", "win32", "darwin"] },
  package: { packages: ["7zip"], platforms: ["linux", "win32", "darwin"] },
  bench: {
    packages: [...DESKTOP, ...PORTAL, "bambam", "ffmpeg", "libheif-examples", "libjpeg-turbo-progs", "zip"],
    platforms: ["linux"],
  },
  screenshots: { packages: [...DESKTOP, "imagemagick", "bambam", "espeak-ng"], platforms: ["linux"] },
};
