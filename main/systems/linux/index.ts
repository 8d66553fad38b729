import { existsSync } from "node:fs";
import { join } from "node:path";
import { app } from "electron";
import { messageOf } from "../../base/errors";
import { BorrowedSettings, type DesktopSetting } from "../borrowed";
import { halves } from "../rectangles";
import { withHangWatchdog } from "../thread/hang-watchdog";
import { runAfterExit } from "../after-exit";
import type { System } from "../system";
import { restartAudio } from "./audio-service";
import { connectSessionBus, connectSystemBus } from "./buses";
import { watchGamepads } from "./gamepads";
import type { Bus } from "./dbus";
import { gnomeSettings, kwinSuperKey } from "./desktop-settings";
import { detectDisplayServer, isGnome } from "./display-server";
import { Logind } from "./logind";
import { WaylandAdapter } from "./wayland/adapter";
import { gnomeAnswerStore, GnomeConsent } from "./wayland/gnome-consent";
import { x11Adapter } from "./x11/adapter";

const GPU_DEVICES = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];

/** `app.relaunch` would not come back from an AppImage, nor with a setuid sandbox. */
function restartApp(): void {
  // The launcher ends with this process.
  delete process.env.PLAYPEN_LAUNCHER_PID;
  runAfterExit([process.env.APPIMAGE ?? process.execPath, ...process.argv.slice(1)], console.error);
  app.quit();
}

export function linuxSystem(): System {
  const server = detectDisplayServer(process.env, app.commandLine.getSwitchValue("ozone-platform"));
  const isGnomeWayland = server === "wayland" && isGnome(process.env);
  const powerKeys = new Logind();
  let sessionBus: Bus | undefined;
  return {
    chromiumSwitches: {
      // Linux does not sandbox the network service, so a process of its own would only cost memory.
      // The audio service starts beside the window, or else the first key would wait for it.
      "enable-features": "NetworkServiceInProcess2,AudioServiceLaunchOnStartup",
      // With no graphics card, Chromium's first GPU process fails. Now and then the page then never gets a frame.
      ...(!GPU_DEVICES.some(existsSync) && { "disable-gpu": "", "disable-software-rasterizer": "" }),
    },
    usesPlainFullScreen: true,
    hasOwnShield: true,
    // Wayland does not report minimising, so Chromium guesses. It mistakes leaving full screen for a restore.
    sendsFalseRestore: server === "wayland",
    lockSystem: server,
    screenLocker: ["loginctl", "lock-session"],
    loadProbes: async () => (server === "x11" ? (await import("./x11/keymap")).openKeymap() : {}),
    unminimise(window) {
      // Wayland has no request for it, but a window that is shown anew comes to the front.
      if (server === "wayland" && !window.isFocused()) window.hide();
      window.show();
    },
    watchGamepads,
    canKeysRequestQuit: false,
    async createAdapter({ scriptsFolder, dataFolder }, events) {
      let xkbSettings: readonly DesktopSetting[] = [];
      try {
        if (server === "x11") xkbSettings = (await import("./x11/xkb-settings")).XKB_SETTINGS;
        sessionBus = await connectSessionBus();
      } catch (error) {
        events.onFault(`Doing without the desktop's settings: ${messageOf(error).split("\n")[0]}`);
      }
      const settings = new BorrowedSettings(
        dataFolder,
        [...xkbSettings, ...gnomeSettings(isGnomeWayland), kwinSuperKey(server === "x11", sessionBus)],
        events.onFault,
      );
      if (server !== "wayland") {
        const workerScript = join(scriptsFolder, "x11-worker.cjs");
        return x11Adapter({ workerScript, system: server, powerKeys, settings }, events);
      }
      const consent = isGnomeWayland ? new GnomeConsent(gnomeAnswerStore(sessionBus)) : undefined;
      return withHangWatchdog(
        new WaylandAdapter({ powerKeys, settings, consent, restartApp }, events),
        scriptsFolder,
        events,
      );
    },
    canUseUiohook: () => server !== "wayland",
    focus: (window) => window.focus(),
    showOnAllWorkspaces: (window) => window.setVisibleOnAllWorkspaces(true),
    // On X11, Chromium takes a pixel off any window that is exactly the size of a monitor.
    coversFor: halves,
    loadSpeech: () => import("./espeak"),
    restartAudio,
    exitAfter: async (seconds, exitCode) => (await import("./exit-timer")).exitAfter(seconds, exitCode),
    watchScreenLock: async (onScreenLock) =>
      powerKeys.connect(await connectSystemBus(), sessionBus, onScreenLock),
  };
}
