import "./panel.css";
import {
  Baby,
  EyeOff,
  Gamepad2,
  Info,
  Keyboard,
  Languages,
  Palette,
  Play,
  Power,
  Puzzle,
  ShieldCheck,
  Video,
  Volume2,
  type IconNode,
} from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Strings } from "#app/i18n";
import type { GrownUpServices } from "../services";
import { useLifetime } from "../ui/lifetime";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { AboutTab } from "./about-tab";
import { ChildrenTab } from "./children-tab";
import { Confirm, type Confirmation } from "../ui/confirm";
import { beforeLeaving, FamilyTab, hasUnsavedWork } from "./keys";
import { LanguageTab } from "./language-tab";
import { LockTab } from "./lock-tab";
import { LookTab } from "./look-tab";
import { PlayTab } from "./play-tab";
import { PuzzleTab } from "./puzzle-tab";
import type { TabProps } from "./tab-props";
import { SoundTab } from "./sound-tab";

type TabName = keyof Strings["panel"]["tabs"];

const TABS: readonly { name: TabName; icon: IconNode; Tab: (props: TabProps) => JSX.Element }[] = [
  { name: "play", icon: Gamepad2, Tab: PlayTab },
  { name: "look", icon: Palette, Tab: LookTab },
  { name: "sound", icon: Volume2, Tab: SoundTab },
  { name: "letters", icon: Languages, Tab: LanguageTab },
  { name: "keys", icon: Keyboard, Tab: FamilyTab },
  { name: "puzzle", icon: Puzzle, Tab: PuzzleTab },
  { name: "children", icon: Baby, Tab: ChildrenTab },
  { name: "lock", icon: ShieldCheck, Tab: LockTab },
  { name: "about", icon: Info, Tab: AboutTab },
];

export function Panel({ services }: { readonly services: GrownUpServices }): JSX.Element {
  const { bridge } = services;
  const state = services.state.value;
  const { panel, notices, lockOnly } = state.strings;
  const [shown, setShown] = useState<TabName>(hasUnsavedWork(state) ? "keys" : "play");
  const [confirmation, setConfirmation] = useState<Confirmation>();
  // Its veil darkens the whole screen.
  const confirm = (next: Confirmation | undefined): void =>
    services.pacer.request(() => setConfirmation(next));
  // Reading the progress file is what brings any trouble with it to light.
  useLifetime(() => void bridge.loadState({ childId: state.child.id, activity: "toy" }), []);

  const props: TabProps = { state, services, confirm, update: (patch) => void bridge.updateSettings(patch) };
  const leave = (go: () => void): void => beforeLeaving(props, go);
  return (
    <div class="screen paper" role="dialog" aria-modal="true" aria-label={panel.title}>
      <div
        class="panel"
        inert={confirmation !== undefined}
        ref={useStartingFocus(confirmation === undefined)}
      >
        <div class="panel-head">
          <h1>{panel.title}</h1>
          <button type="button" class="button primary" data-start onClick={() => leave(services.close)}>
            <Icon icon={Play} />
            {panel.back}
          </button>
          {state.canLockOnly && (
            <button
              type="button"
              class="button"
              data-exit
              onClick={() => leave(() => void bridge.setLockOnly(true))}
            >
              <Icon icon={Video} />
              {lockOnly.name}
            </button>
          )}
          <button type="button" class="button" data-exit onClick={() => leave(() => void bridge.hide())}>
            <Icon icon={EyeOff} />
            {panel.hide}
          </button>
          <button type="button" class="button" data-exit onClick={() => leave(() => void bridge.quit())}>
            <Icon icon={Power} />
            {panel.quit}
          </button>
        </div>
        <nav aria-label={panel.title}>
          {TABS.map(({ name, icon }) => (
            <button
              type="button"
              aria-current={name === shown}
              onClick={() => name === shown || leave(() => setShown(name))}
            >
              <Icon icon={icon} />
              {panel.tabs[name]}
            </button>
          ))}
        </nav>
        <section key={shown} tabIndex={0} aria-label={panel.tabs[shown]}>
          {state.notices.map(({ kind, file, detail, keptAs }) => (
            <p class="message bad" role="alert">
              {notices[kind](file, detail)} {keptAs && notices.keptAs(keptAs)}
            </p>
          ))}
          {TABS.map(({ name, Tab }) => name === shown && <Tab {...props} />)}
        </section>
      </div>
      {confirmation && <Confirm {...confirmation} onEnd={() => confirm(undefined)} />}
    </div>
  );
}
