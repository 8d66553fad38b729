import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Plugin } from "rolldown";

const IMPORT = /@import (".+?");/g;
/** A file, as opposed to `url("#gradient")` or a `data:` address. */
const FILE_URL = /url\("(?!#|data:)(.+?)"\)/g;

/**
 * Joins all the style sheets that the code imports into one file, in the order of their imports, and copies
 * the fonts that they name. Styles of lazily loaded parts go there too, so that no screen appears unstyled.
 */
export function styleSheet(fileName: string): Plugin {
  const sheets = new Map<string, string>();
  return {
    name: "style-sheet",
    load: {
      filter: { id: /\.css$/ },
      handler(id) {
        const text = readFileSync(id, "utf8");
        const rules = text.replace(IMPORT, "").replace(FILE_URL, (_, url: string) => {
          const file = createRequire(id).resolve(url);
          const name = basename(file);
          this.emitFile({
            type: "asset",
            fileName: name,
            originalFileName: file,
            source: readFileSync(file),
          });
          return `url("${name}")`;
        });
        sheets.set(id, rules);
        // To the bundler, a sheet is a script that only imports other sheets.
        const code = Array.from(text.matchAll(IMPORT), ([, path]) => `import ${path};`).join("\n");
        return { code, moduleType: "js" };
      },
    },
    generateBundle() {
      const seen = new Set<string>();
      const rulesUnder = (id: string): string => {
        const module = this.getModuleInfo(id);
        if (!module || seen.has(id)) return "";
        seen.add(id);
        const imports = [...module.importedIds, ...module.dynamicallyImportedIds];
        return imports.map(rulesUnder).join("") + (sheets.get(id) ?? "");
      };
      const entries = [...this.getModuleIds()].filter((id) => this.getModuleInfo(id)?.isEntry);
      this.emitFile({ type: "asset", fileName, source: entries.map(rulesUnder).join("") });
    },
  };
}
