/* Turns version 1 of `settings.json` into version 2. A value that cannot be read is left as it is, to be reported. */
import { isRecord } from "#app/base";
import { activitiesFor, AGES, DEFAULT_SETTINGS } from "#app/settings";
import { isBlank } from "#app/keys";
import { keyRowSchema } from "./key-schema";
import { readSetting } from "./settings-reading";
import type { Fields } from "./versioned-file";

/** Version 1 kept each key's people inside its row, and had them switched off by default. */
function withPeopleApart({ ownKeys, useOwnKeys, ...rest }: Fields): Fields {
  if (!Array.isArray(ownKeys)) return { ...rest, ...(ownKeys !== undefined && { ownKeys }) };
  if (ownKeys.length === 0) return rest;
  const rows = ownKeys.map((stored: unknown) => ({ stored, row: keyRowSchema.safeParse(stored).data }));
  // Of two rows for one key, the later was the one in use.
  const used = rows.filter(
    (each) => !each.row || each === rows.findLast(({ row }) => row?.code === each.row?.code),
  );
  const people = used.flatMap(({ row }) => {
    if (!row) return [];
    const { code, symbol: _symbol, colour: _colour, others = [], ...first } = row;
    return [first, ...others]
      .filter((person) => !isBlank(person))
      .map((person, turn) => ({ ...person, id: `${code}-${turn}`, code }));
  });
  return {
    ...rest,
    ownKeys: used.map(({ stored, row }) =>
      row ? { code: row.code, symbol: row.symbol, colour: row.colour } : stored,
    ),
    people,
    useOwnKeys: useOwnKeys ?? false,
  };
}

/** What decided where a child starts, and what they may play. */
function playOf(
  fields: Fields,
): Pick<typeof DEFAULT_SETTINGS, "activities" | "startWith" | "canSwitch" | "children"> {
  return ["activities", "startWith", "canSwitch", "children"].reduce(
    (all, name) => (name in fields ? { ...all, ...readSetting(name, fields[name]).valid } : all),
    DEFAULT_SETTINGS,
  );
}

/** Letters took the place of the toy's Find the letter. Brothers and sisters still start at Home, to say who is playing. */
function withoutFindLetter({ findLetter, ...rest }: Fields): Fields {
  const { startWith, canSwitch, children } = playOf(rest);
  const startsInLetters =
    findLetter === true &&
    (startWith === "toy" || (startWith === "home" && canSwitch && children.length === 1));
  return startsInLetters ? { ...rest, startWith: "letters" } : rest;
}

function mapChildren(fields: Fields, change: (settings: Fields, child: Fields) => Fields): Fields {
  if (!Array.isArray(fields.children)) return fields;
  const children = fields.children.map((child: unknown) => {
    if (!isRecord(child) || !isRecord(child.settings ?? {})) return child;
    const settings = change(isRecord(child.settings) ? child.settings : {}, child);
    return Object.keys(settings).length > 0 ? { ...child, settings } : child;
  });
  return { ...fields, children };
}

/** In version 1, a child who could not switch had only the activity that they started in, whatever `activities` said. */
function withActivitiesStated(fields: Fields): Fields {
  const allowedBy = (layers: Fields): readonly string[] => {
    const { activities, startWith, canSwitch } = playOf(layers);
    return !canSwitch && startWith !== "home" ? [startWith] : activities;
  };
  const stated = (before: Fields, after: Fields): Fields =>
    allowedBy(before).join() === playOf(after).activities.join() ? {} : { activities: allowedBy(before) };
  const family = { ...fields, ...stated(fields, fields) };
  return mapChildren(family, (settings, child) => {
    const age = AGES.find((each) => each === child.age);
    const own = {
      ...(age && { activities: activitiesFor(age), startWith: "home", canSwitch: true }),
      ...settings,
    };
    return { ...settings, ...stated({ ...fields, ...own }, { ...family, ...own }) };
  });
}

/** An early release named an eSpeak NG voice as speech-dispatcher does: `English (America)+Adam espeak-ng`. */
function withPlainVoice(settings: Fields): Fields {
  const { voice } = settings;
  return typeof voice === "string"
    ? { ...settings, voice: voice.replace(/(\+.*)? espeak-ng$/, "") }
    : settings;
}

export function settingsVersion2(fields: Fields): Fields {
  return mapChildren(
    withPlainVoice(withActivitiesStated(withoutFindLetter(withPeopleApart(fields)))),
    withPlainVoice,
  );
}
