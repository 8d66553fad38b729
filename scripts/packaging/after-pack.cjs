// electron-builder loads its hooks with plain Node, which cannot read TypeScript.
const { require: requireTypeScript } = require("tsx/cjs/api");

module.exports = requireTypeScript("./check-package.ts", __filename).afterPack;
