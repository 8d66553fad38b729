// Loaded into the app before its own code: /dev/input then seems to hold a joystick device.
const fs = require("node:fs");

const { readdir, watch } = fs;
fs.readdir = (folder, ...rest) =>
  folder === "/dev/input" ? rest.at(-1)(null, ["js0"]) : readdir(folder, ...rest);
fs.watch = (folder, ...rest) => watch(folder === "/dev/input" ? __dirname : folder, ...rest);
