// The limit: a fullscreen Electron page that answers a key, and does nothing else.
const { app, BrowserWindow } = require("electron");

// As Playpen does where there is no graphics card.
if (!require("node:fs").existsSync("/dev/dri"))
  for (const name of ["disable-gpu", "disable-software-rasterizer"]) app.commandLine.appendSwitch(name);
// As in Playpen: otherwise Electron tries to download a dictionary.
app.on("session-created", (session) => session.setSpellCheckerLanguages([]));
void app
  .whenReady()
  .then(() =>
    new BrowserWindow({ fullscreen: true, frame: false, backgroundColor: "#000000" }).loadFile(
      `${__dirname}/index.html`,
    ),
  );
