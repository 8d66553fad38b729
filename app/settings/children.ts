/* How a child's age and own choices combine with the family's settings. */
import { activitiesFor, type Age } from "./ages";
import type { SwitchUse } from "#app/input";
import type { Screen } from "#app/kiosk";
import { FIRST_CHILD, type Child, type ChildSettings, type Settings } from "./settings";

function settingsOfAge(age: Age): Partial<ChildSettings> {
  return {
    activities: activitiesFor(age),
    startWith: "home",
    canSwitch: true,
    scale: "pentatonic",
    speak: age !== "baby",
  };
}

/** The settings in force while `child` plays. A child with one activity starts in it, and has no Home. */
export function settingsFor(family: Settings, child: Child): Settings {
  const settings: Settings = { ...family, ...(child.age && settingsOfAge(child.age)), ...child.settings };
  const { startWith } = settings;
  const activities = activitiesFor("older").filter((id) => settings.activities.includes(id));
  const [first = "toy", second] = activities;
  if (!second) return { ...settings, activities: [first], startWith: first, canSwitch: false };
  return { ...settings, activities, startWith: activities.find((id) => id === startWith) ?? "home" };
}

/** `settings` is a result of `settingsFor`. */
export function mayShow(screen: Screen, { activities, canSwitch }: Settings): boolean {
  return screen === "home" ? activities.length > 1 || canSwitch : activities.includes(screen);
}

/** The first child plays until another is chosen. */
export function playingChild({ children }: Settings, chosenId: string | undefined): Child {
  return children.find(({ id }) => id === chosenId) ?? children[0] ?? FIRST_CHILD;
}

/** Before anybody is chosen. If the children would start in different places, Home asks who is playing. */
export function firstScreen(family: Settings): Screen {
  const [first = "home", ...others] = family.children.map((child) => settingsFor(family, child).startWith);
  return others.every((screen) => screen === first) ? first : "home";
}

/** Until a face is picked, any of the children may be playing. So the shortest timer holds, and anybody's calm mode. */
export function gentlestSettings(family: Settings): Pick<Settings, "timerMinutes" | "calm"> {
  const all = family.children.map((child) => settingsFor(family, child));
  const timers = all.map(({ timerMinutes }) => timerMinutes).filter((minutes) => minutes > 0);
  return {
    timerMinutes: timers.length > 0 ? Math.min(...timers) : 0,
    calm: (["on", "auto"] as const).find((choice) => all.some(({ calm }) => calm === choice)) ?? "off",
  };
}

/** The settings in force until a face is picked: the first child's, but the house leads back even from a baby's toy. */
export function settingsBeforeChoice(family: Settings): Settings {
  const first = { ...settingsFor(family, playingChild(family, undefined)), ...gentlestSettings(family) };
  if (family.children.length < 2 || firstScreen(family) !== "home") return first;
  return { ...first, canSwitch: family.canSwitch };
}

/** The playing child's switches, or else a sibling's: a switch works on every child's screen, so it is never stranded. */
export function switchUseOn(screen: Screen, family: Settings, chosenId: string | undefined): SwitchUse {
  const playing = playingChild(family, chosenId);
  const owner =
    [playing, ...family.children].find((child) => settingsFor(family, child).switches > 0) ?? playing;
  const own = settingsFor(family, owner);
  const all = family.children
    .map((child) => settingsFor(family, child))
    .filter(({ switches }) => switches > 0);
  // Home is shared, so it takes every child's switch. Whoever has two can also use a ring that moves by itself.
  const sharing = screen === "home" ? all : [own];
  const { switches, scanMs } = sharing.find((each) => each.switches < own.switches) ?? own;
  return {
    switches,
    scanMs,
    ignoreRepeatsMs: own.ignoreRepeatsMs,
    clickIsSwitch: switches > 0 && sharing.some(({ clickIsSwitch }) => clickIsSwitch),
    childId: owner.id,
    screen: owner === playing ? "own" : screen === "home" ? "siblingsHome" : "siblings",
  };
}

/** What the panel changes about one child. `settings` is added to their earlier choices. */
export type ChildChange = Pick<Child, "id"> & Partial<Child>;

/** A new age erases no choice. It adds the activities that the child has grown into, or takes away those that no longer suit. */
function choicesAtAge(family: Settings, child: Child, age: Age): Partial<ChildSettings> {
  const chosen = {
    ...(!child.age && family.startWith !== "home" && { startWith: family.startWith }),
    ...child.settings,
  };
  const { activities } = chosen;
  if (!activities) return chosen;
  const suitedBefore = activitiesFor(child.age ?? "older");
  const suited = activitiesFor(age);
  const now = activitiesFor("older").filter((id) =>
    suited.includes(id) === suitedBefore.includes(id) ? activities.includes(id) : suited.includes(id),
  );
  return { ...chosen, activities: now.length > 0 ? now : suited };
}

function changeChild(family: Settings, child: Child, change: ChildChange): Child {
  const settings = {
    ...(change.age ? choicesAtAge(family, child, change.age) : child.settings),
    ...change.settings,
  };
  // A framing belongs to one photo.
  const { framing: _old, ...unframed } = child;
  const isNewFace = change.face !== undefined && change.face !== child.face;
  const { settings: _earlier, ...changed } = { ...(isNewFace ? unframed : child), ...change };
  return Object.keys(settings).length > 0 ? { ...changed, settings } : changed;
}

export function childrenAfter(family: Settings, change: ChildChange): Child[] {
  return family.children.map((child) =>
    child.id === change.id ? changeChild(family, child, change) : child,
  );
}

/** The animals that a child can have for a face. */
export const FACES = ["bear", "fox", "panda", "frog", "lion", "owl"] as const;

/** With a face that none of the others has. */
export function newChild(id: string, others: readonly Child[]): Child {
  const face = FACES.find((name) => others.every((other) => other.face !== `:${name}:`)) ?? FACES[0];
  return { id, face: `:${face}:` };
}
