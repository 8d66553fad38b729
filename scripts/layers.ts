/* Who may import whom, types included. `scripts/lint.ts` gives these rules to the linter. */

interface Layer {
  /** Its folders, lowest first. A folder may import only from the rows before its own. */
  readonly rows: readonly (readonly string[])[];
  /** Files outside the folders. They may import any folder, and no folder may import them. */
  readonly topFiles: readonly string[];
  /** Packages and other layers that it may not import. */
  readonly forbidden: readonly string[];
}

const ACTIVITIES = ["toy", "paint", "letters", "lights-out", "tennis"];

export const LAYERS: Readonly<Record<string, Layer>> = {
  app: {
    rows: [
      ["base"],
      ["input"],
      ["flash"],
      ["keys"],
      ["land"],
      ["i18n"],
      ["sound"],
      ["kiosk"],
      ["settings"],
      ["family"],
      ACTIVITIES,
      ["bridge"],
    ],
    topFiles: [],
    forbidden: ["electron*", "node:*", "preact*", "@preact/**", "koffi", "**/main/**", "**/renderer/**"],
  },
  main: {
    rows: [["base"], ["systems"], ["window"], ["lock"], ["storage"], ["paint", "sound"], ["family"], ["cli"]],
    topFiles: [
      "follow-run",
      "hiding",
      "open-storage",
      "session",
      "shutdown",
      "single-copy",
      "snapshot",
      "start",
    ],
    forbidden: ["preact*", "**/renderer/**", "**/scripts/**", "**/app/**"],
  },
  preload: { rows: [], topFiles: [], forbidden: ["node:*", "**/main/**", "**/renderer/**", "**/app/**"] },
  renderer: {
    rows: [
      ["ui"],
      ["state"],
      ["keys", "sound"],
      ["land"],
      ["services"],
      ["input", "activity"],
      ["lock"],
      ACTIVITIES,
      ["home"],
      ["family"],
      ["settings"],
      ["kiosk"],
    ],
    topFiles: [],
    forbidden: ["electron*", "node:*", "koffi", "**/main/**", "**/preload/**", "**/scripts/**", "**/app/**"],
  },
};

function override(files: string, forbidden: readonly string[], ...patterns: readonly object[]): object {
  const message = "This layer may not import that: see scripts/layers.ts.";
  const all = [{ group: forbidden, message }, ...patterns];
  return { files: [files], rules: { "no-restricted-imports": ["error", { patterns: all }] } };
}

/** The table as entries for the `overrides` of oxlint's configuration. */
export function importRules(): object[] {
  return Object.entries(LAYERS).flatMap(([layer, { rows, topFiles, forbidden }]) => [
    override(`${layer}/**`, forbidden),
    ...rows.flatMap((row, at) =>
      row.map((folder) => {
        const others = (some: typeof rows): string =>
          [...some.flat(), ...topFiles].filter((name) => name !== folder).join("|");
        const above = others(rows.slice(at)) || "$^";
        const message = `${layer}/${folder} may import only from the rows before its own: see scripts/layers.ts.`;
        // The folders of app/ meet only through their index.ts.
        const regex =
          layer === "app"
            ? `^#app/(${above})$|^(\\.\\./)+(${others(rows)})(/|$)`
            : `^(\\.\\./)+(${above})(/|$)`;
        return override(`${layer}/${folder}/**`, forbidden, { regex, message });
      }),
    ),
  ]);
}
