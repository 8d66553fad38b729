import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS, rowsOf } from "#app/settings";
import type { SettingsStore } from "../../../main/storage/settings-store";
import { scratchFolder } from "../../support/processes";
import { openSettings } from "../../support/storage";

function folderWith(name: string, content: string | Buffer) {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), content);
  return { folder, read: (file = name) => readFileSync(join(folder, file), "utf8") };
}
const update = (store: SettingsStore, patch: object) =>
  store.change({ name: { what: "settings" }, patch: () => patch });
const released = (name: string) => readFileSync(join("tests/fixtures/v1", name), "utf8");

describe("settings", () => {
  test.for(["", "{", "[]", "null", "7", '{"version": 0}', '{"version": "one"}'])(
    "the damaged file %j is kept aside",
    async (content) => {
      const { folder, read } = folderWith("settings.json", content);
      const store = openSettings(folder, {});
      expect(store.current).toEqual(DEFAULT_SETTINGS);
      update(store, { volume: 10 });
      await store.flush();
      expect(store.notices).toEqual([{ kind: "damaged", file: "settings.json", detail: expect.any(String) }]);
      expect([read(store.notices[0].detail), JSON.parse(read()).volume]).toEqual([content, 10]);
    },
  );

  test("a newer file is used as far as it is understood, and never written", async () => {
    const content = '{"version": 3, "muted": true}';
    const { folder, read } = folderWith("settings.json", content);
    const store = openSettings(folder, {});
    update(store, { volume: 10 });
    await store.flush();
    expect([store.current.muted, store.current.volume, store.notices[0].kind, read()]).toEqual([
      true,
      10,
      "newer",
      content,
    ]);
  });

  test("a file that cannot be read is reported and left alone", async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, "settings.json"));
    const store = openSettings(folder, {});
    update(store, { volume: 10 });
    await store.flush();
    expect([store.notices.map(({ kind }) => kind), readdirSync(folder)]).toEqual([
      ["unreadable"],
      ["settings.json"],
    ]);
  });

  test("a failed write is reported, and the change still holds", async () => {
    const store = openSettings(join(folderWith("file", "").folder, "file", "data"), {});
    update(store, { volume: 10 });
    await store.flush();
    expect([store.current.volume, store.notices.at(-1)!.kind]).toEqual([10, "unwritable"]);
  });

  test.for([
    ["volume", 101],
    ["timerMinutes", 3],
    ["language", "xx"],
    ["muted", "yes"],
    ["calm", null],
    ["ownKeys", [{ code: "KeyQ" }]],
  ] as const)(
    "a bad %s falls back alone, is named, and stays in the file until it is set",
    async ([name, value]) => {
      const { folder, read } = folderWith(
        "settings.json",
        JSON.stringify({ version: 2, scale: "pentatonic", [name]: value }),
      );
      const store = openSettings(folder, {});
      expect(store.current).toEqual({ ...DEFAULT_SETTINGS, scale: "pentatonic" });
      const detail = Array.isArray(value) ? `${name} #1` : name;
      expect(store.notices).toEqual([{ kind: "badValue", file: "settings.json", detail }]);
      update(store, { speak: true });
      await store.flush();
      expect(JSON.parse(read())).toMatchObject({ [name]: value, speak: true });
      update(store, { [name]: DEFAULT_SETTINGS[name] });
      await store.flush();
      expect(store.notices.filter(({ keptAs }) => !keptAs)).toEqual([]);
    },
  );

  test("a failed write is tried again at the end", async () => {
    const folder = join(scratchFolder(), "data");
    writeFileSync(folder, "a file in the folder's place");
    const store = openSettings(folder, {});
    update(store, { volume: 10 });
    expect(await store.flush()).toBe(false);
    rmSync(folder);
    expect(await store.flush()).toBe(true);
    expect([openSettings(folder, {}).current.volume, store.notices]).toEqual([10, []]);
  });

  test("a list with a bad row is copied before the panel replaces it", async () => {
    const content = JSON.stringify({ children: [...DEFAULT_SETTINGS.children, { id: "2", face: "fox" }] });
    const { folder, read } = folderWith("settings.json", content);
    const store = openSettings(folder, {});
    update(store, { children: store.current.children });
    await store.flush();
    expect(store.notices).toMatchObject([{ kind: "badPart", detail: "children" }]);
    expect(read(store.notices[0].keptAs)).toBe(content);
  });

  test("a name that is no setting is reported, and stays in the file", async () => {
    const { folder, read } = folderWith("settings.json", '{ "version": 1, "Volume": 5, "mute": true }');
    const store = openSettings(folder, {});
    update(store, { speak: true });
    await store.flush();
    expect(store.notices.map(({ kind, detail }) => `${kind} ${detail}`)).toEqual([
      "unknownName Volume",
      "unknownName mute",
    ]);
    expect(JSON.parse(read())).toMatchObject({ Volume: 5, mute: true });
  });

  test.for([
    ['{\n"version": 1,\n"welcomed": true,\n"muted": true,\n}', "4"],
    ['{\r\n"welcomed": true\r\n"muted": true\r\n}', "2"],
    ['{\n"welcomed": true,\n"muted": true,\n"speak":\nyes\n}', "5"],
    ['{\n"welcomed": true,\n"muted": true\n', "3"],
  ])("a slip in %j costs no other setting, and is named by line", ([content, line]) => {
    const { folder, read } = folderWith("settings.json", content);
    const [store] = [openSettings(folder, {}), openSettings(folder, {})];
    expect(store.current).toEqual({ ...DEFAULT_SETTINGS, welcomed: true, muted: true });
    expect(store.notices).toMatchObject([{ kind: "badLine", detail: line }]);
    expect([read(store.notices[0].keptAs), readdirSync(folder).length]).toEqual([content, 3]);
  });

  test("a bad own key is lost alone, and a colour in capitals is not bad", () => {
    const key = (code, colour) => ({ code, symbol: "A", colour });
    const ownKeys = [key("KeyA", "#123456"), key("KeyC", "reddish"), key("KeyB", "#FF0000")];
    const store = openSettings(folderWith("settings.json", JSON.stringify({ ownKeys })).folder, {});
    expect(store.current.ownKeys).toEqual([ownKeys[0], key("KeyB", "#ff0000")]);
    expect(store.notices).toMatchObject([{ kind: "badValue", detail: "ownKeys #2" }]);
  });

  test("a file in a legacy encoding is reported and never written", async () => {
    const bytes = Buffer.from(
      '{"ownKeys": [{"code": "KeyA", "symbol": "Ä", "colour": "#123456"}]}',
      "latin1",
    );
    const { folder } = folderWith("settings.json", bytes);
    const store = openSettings(folder, {});
    update(store, { volume: 10 });
    await store.flush();
    expect([store.notices[0].kind, readFileSync(join(folder, "settings.json"))]).toEqual(["encoding", bytes]);
  });

  test("a child's bad age or setting costs that alone, and is named", () => {
    const settings = { look: "contrast", timerMinutes: 2, volume: 100 };
    const children = [{ id: "1", name: "Mia", face: ":fox:", age: 3, settings }];
    const store = openSettings(folderWith("settings.json", JSON.stringify({ children })).folder, {});
    expect(store.current.children).toEqual([
      { id: "1", name: "Mia", face: ":fox:", settings: { look: "contrast" } },
    ]);
    expect(store.notices.map(({ kind, detail }) => `${kind} ${detail}`)).toEqual([
      "badValue children #1: age",
      "badValue children #1: timerMinutes",
      "unknownName children #1: volume",
    ]);
  });

  test("only what was chosen is stored", async () => {
    const { folder, read } = folderWith("settings.json", '{"version": 1, "speak": false}');
    const store = openSettings(folder, {});
    update(store, { volume: 10 });
    await store.flush();
    expect(JSON.parse(read())).toEqual({ version: 2, speak: false, volume: 10 });
  });

  test("flags are not saved, and give way to a choice in the panel", async () => {
    const folder = scratchFolder();
    const store = openSettings(folder, { language: "ru", muted: true });
    for (let volume = 0; volume <= 50; volume++) update(store, { volume, language: "en" });
    await store.flush();
    expect(store.current).toMatchObject({ language: "en", muted: true });
    expect(openSettings(folder, {}).current).toEqual({
      ...DEFAULT_SETTINGS,
      volume: 50,
      language: "en",
    });
    expect(readdirSync(folder)).toEqual(["settings.json", "settings.json.last-good"]);
  });

  test.for(["utf8", "utf16le"] as const)(
    "a version 1 file opens whole, also from Notepad in %s",
    (encoding) => {
      const { folder } = folderWith(
        "settings.json",
        Buffer.from(`\uFEFF${released("settings.json").replaceAll("\n", "\r\n")}`, encoding),
      );
      const { current } = openSettings(folder, {});
      expect({ version: 1, ...current, ownKeys: rowsOf(current) }).toMatchObject(
        JSON.parse(released("settings.json")),
      );
    },
  );
});
