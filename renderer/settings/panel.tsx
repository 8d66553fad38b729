import "./panel.css";
import { Baby, Images, Info, Languages, ShieldCheck, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeFileError } from "#app/i18n";
import type { GrownUpServices } from "../services/services";
import { Confirm, type Confirmation } from "../ui/confirm";
import { useStartingFocus } from "../ui/focus";
import { useLifetime } from "../ui/lifetime";
import { AboutTab } from "./about-tab";
import { ChildrenTab } from "./children/children-tab";
import { FamilyNotices, FamilyTab, needsParent, useIncomingFiles } from "../family";
import { LanguageTab } from "./language-tab";
import { LockTab } from "./lock-tab";
import { NavButton } from "./nav-button";
import { RemovedPage } from "./removed-page";
import type { TabProps } from "../services/tab-props";
import { UndoRow } from "./undo-row";
import { UrgentRow } from "./urgent-row";

const TABS = [
  { name: "children", icon: Baby, Tab: ChildrenTab },
  { name: "keys", icon: Images, Tab: FamilyTab },
  { name: "letters", icon: Languages, Tab: LanguageTab },
  { name: "lock", icon: ShieldCheck, Tab: LockTab },
  { name: "about", icon: Info, Tab: AboutTab },
] as const satisfies { name: string; icon: IconNode; Tab: (props: TabProps) => JSX.Element }[];

export function Panel({ services }: { readonly services: GrownUpServices }): JSX.Element {
  const { bridge } = services;
  const state = services.state.value;
  const { panel, notices } = state.strings;
  // `visit` lets a press on the open tab lead back to its first page.
  const [{ shown, visit }, setTab] = useState({
    shown: needsParent(state.family) ? "keys" : "children",
    visit: 0,
  });
  const [confirmation, setConfirmation] = useState<Confirmation>();
  // A question darkens the whole screen, so it must keep the flash limit.
  const confirm = (next: Confirmation | undefined): void =>
    services.pacer.request(() => setConfirmation(next));
  // Loading the progress file makes main report any problem with it.
  useLifetime(() => void bridge.loadState({ childId: state.child.id, activity: "toy" }), []);

  const props: TabProps = { state, services, confirm, update: (patch) => void bridge.updateSettings(patch) };
  function open(name: string): void {
    setTab((now) =>
      name !== now.shown || name === "children" ? { shown: name, visit: now.visit + 1 } : now,
    );
  }
  useIncomingFiles(services, () => open("keys"));
  const showsRemoved = shown === "removed" && state.removed.length > 0;
  const { name, Tab } = TABS.find((tab) => tab.name === shown) ?? TABS[0];
  return (
    <div class="screen paper" role="dialog" aria-modal="true" aria-label={panel.title}>
      <div class="panel" inert={confirmation !== undefined} ref={useStartingFocus()}>
        <h1 class="unseen">{panel.title}</h1>
        <UrgentRow {...props} />
        <nav aria-label={panel.title}>
          {TABS.map((tab) => (
            <NavButton
              icon={tab.icon}
              label={panel.tabs[tab.name]}
              isCurrent={tab.name === name && !showsRemoved}
              onPress={() => open(tab.name)}
            />
          ))}
        </nav>
        <section
          key={visit}
          tabIndex={0}
          aria-label={showsRemoved ? state.strings.undo.removed : panel.tabs[name]}
        >
          {state.notices.map(({ kind, file, detail, keptAs }) => (
            <p class="message bad" role="alert">
              {notices[kind](
                file,
                kind === "unreadable" || kind === "unwritable"
                  ? describeFileError(detail, state.strings)
                  : detail,
              )}{" "}
              {keptAs && notices.keptAs(keptAs)}
            </p>
          ))}
          <FamilyNotices state={state} />
          {showsRemoved ? <RemovedPage {...props} /> : <Tab {...props} />}
        </section>
        <UndoRow {...props} onOpenRemoved={() => open("removed")} />
      </div>
      {confirmation && <Confirm {...confirmation} onEnd={() => confirm(undefined)} />}
    </div>
  );
}
