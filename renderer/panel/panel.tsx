import "./panel.css";
import {
  Gamepad2,
  Info,
  Keyboard,
  Languages,
  Play,
  Power,
  Puzzle,
  ShieldCheck,
  Volume2,
  type IconNode,
} from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Strings } from "#app/i18n";
import { useSignalEffect, useStore } from "../store";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { AboutTab } from "./about-tab";
import { Confirm } from "./confirm";
import { KeysTab } from "./keys-tab";
import { LockReport } from "./lock-report";
import { PuzzleTab } from "./puzzle-tab";
import type { Confirmation, PanelServices, TabProps } from "./services";
import { LettersTab, PlayTab, SoundTab } from "./settings-tabs";

/** A parent who is called away must not leave Quit within a child's reach. */
const LEFT_ALONE_MS = 45_000;

type TabName = keyof Strings["panel"]["tabs"];

const TABS: readonly { name: TabName; icon: IconNode; Tab: (props: TabProps) => JSX.Element }[] = [
  { name: "play", icon: Gamepad2, Tab: PlayTab },
  { name: "sound", icon: Volume2, Tab: SoundTab },
  { name: "letters", icon: Languages, Tab: LettersTab },
  { name: "keys", icon: Keyboard, Tab: KeysTab },
  { name: "puzzle", icon: Puzzle, Tab: PuzzleTab },
  { name: "lock", icon: ShieldCheck, Tab: LockReport },
  { name: "about", icon: Info, Tab: AboutTab },
];

function closeWhenLeftAlone(close: () => void, signal: AbortSignal): void {
  let timer = setTimeout(close, LEFT_ALONE_MS);
  function restart(): void {
    // Trying a table is playing, perhaps by the child, and must not hold the panel open.
    if (document.querySelector(".try-out")) return;
    clearTimeout(timer);
    timer = setTimeout(close, LEFT_ALONE_MS);
  }
  for (const type of ["keydown", "pointerdown", "pointermove", "wheel"])
    addEventListener(type, restart, { signal, capture: true, passive: true });
  signal.addEventListener("abort", () => clearTimeout(timer));
}

export function Panel({ services }: { readonly services: PanelServices }): JSX.Element {
  const { bridge, draft } = services;
  const world = useStore(services.context.world);
  const { panel, keys, notices } = world.strings;
  const [shown, setShown] = useState<TabName>(draft.value ? "keys" : "play");
  const [confirmation, setConfirmation] = useState<Confirmation>();
  // Its veil darkens the whole screen.
  const confirm = (next: Confirmation | undefined): void =>
    services.context.pacer.request(() => setConfirmation(next));

  // The lock is released while a file dialog is open, and then the parent is busy rather than gone.
  const isInDialog = world.lock.phase === "released";
  useSignalEffect((signal) => isInDialog || closeWhenLeftAlone(services.close, signal), [isInDialog]);
  // Reading the progress file is what brings any trouble with it to light.
  useSignalEffect(() => void bridge.loadProgress(), []);

  function afterAsking(action: () => void): void {
    const onYes = (): void => {
      draft.set(undefined);
      action();
    };
    if (draft.value) confirm({ question: keys.unsaved, yes: keys.discard, no: keys.keepEditing, onYes });
    else action();
  }

  const props: TabProps = {
    world,
    services,
    confirm,
    afterAsking,
    update: (patch) => void bridge.updateSettings(patch),
  };
  return (
    <div class="screen paper" role="dialog" aria-modal="true" aria-label={panel.title}>
      <div
        class="panel"
        inert={confirmation !== undefined}
        ref={useStartingFocus(confirmation === undefined)}
      >
        <div class="panel-head">
          <h1>{panel.title}</h1>
          <button type="button" class="button primary" data-start onClick={() => afterAsking(services.close)}>
            <Icon icon={Play} />
            {panel.back}
          </button>
          <button type="button" class="button" onClick={() => afterAsking(() => void bridge.quit())}>
            <Icon icon={Power} />
            {panel.quit}
          </button>
        </div>
        <nav aria-label={panel.title}>
          {TABS.map(({ name, icon }) => (
            <button
              type="button"
              aria-current={name === shown}
              onClick={() => name === shown || afterAsking(() => setShown(name))}
            >
              <Icon icon={icon} />
              {panel.tabs[name]}
            </button>
          ))}
        </nav>
        <section key={shown} tabIndex={0} aria-label={panel.tabs[shown]}>
          {world.notices.map(({ kind, file, detail }) => (
            <p class="message bad" role="alert">
              {notices[kind](file, detail)}
            </p>
          ))}
          {TABS.map(({ name, Tab }) => name === shown && <Tab {...props} />)}
        </section>
      </div>
      {confirmation && <Confirm {...confirmation} onEnd={() => confirm(undefined)} />}
    </div>
  );
}
