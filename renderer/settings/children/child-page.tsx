import { Accessibility, Gamepad2, MessageCircle, Music, Palette, Smile, type IconNode } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Strings } from "#app/i18n";
import { settingsFor, type Child } from "#app/settings";
import type { AppState } from "../../state/app-state";
import { useStartingFocus } from "../../ui/focus";
import { useLifetime } from "../../ui/lifetime";
import { Portrait } from "../../keys/portrait";
import { NavButton } from "../nav-button";
import type { TabProps } from "../../services/tab-props";
import { BackButton } from "./back-button";
import { LookSection } from "./look-section";
import { PlaySection } from "./play-section";
import { titleOf, type SectionProps } from "./section-props";
import { SoundSection } from "./sound-section";
import { SwitchesSection } from "./switches-section";
import { WhoSection } from "./who-section";
import { WordsSection } from "./words-section";

interface Section {
  readonly icon: IconNode;
  readonly label: (strings: Strings) => string;
  readonly View: (props: SectionProps) => JSX.Element;
}

const WHO: Section = { icon: Smile, label: ({ children }) => children.sections.who, View: WhoSection };
const SECTIONS: readonly Section[] = [
  WHO,
  { icon: Gamepad2, label: ({ panel }) => panel.tabs.play, View: PlaySection },
  { icon: Palette, label: ({ panel }) => panel.tabs.look, View: LookSection },
  { icon: Music, label: ({ panel }) => panel.tabs.sound, View: SoundSection },
  { icon: MessageCircle, label: ({ children }) => children.sections.words, View: WordsSection },
  { icon: Accessibility, label: ({ children }) => children.sections.switches, View: SwitchesSection },
];

interface Props extends TabProps {
  readonly child: Child;
  readonly onBack: () => void;
}

/** One child's settings. */
export function ChildPage({ child, onBack, ...tab }: Props): JSX.Element {
  const { strings, familySettings } = tab.state;
  const [shown, setShown] = useState(WHO);
  const title = titleOf(child, familySettings.children, strings);
  const settings = settingsFor(familySettings, child);
  const [theirState, setTheirState] = useState<AppState>();
  useLifetime(
    (lifetime) =>
      void tab.state.withSettings(settings).then((theirs) => lifetime.aborted || setTheirState(theirs)),
    [tab.state],
  );
  const props: SectionProps = {
    ...tab,
    child,
    settings,
    theirState,
    choose: (settings) => tab.services.bridge.updateChild({ id: child.id, settings }),
  };
  return (
    <div class="child-page" ref={useStartingFocus()}>
      <nav aria-label={title}>
        <div class="child-title">
          <BackButton label={strings.children.all} language={tab.state.language} isStart onPress={onBack} />
          <Portrait child={child} />
          <h2>
            <bdi>{title}</bdi>
          </h2>
        </div>
        {SECTIONS.map((section) => (
          <NavButton
            icon={section.icon}
            label={section.label(strings)}
            isCurrent={section === shown}
            onPress={() => setShown(section)}
          />
        ))}
      </nav>
      <div class="child-section" key={shown.label(strings)}>
        <shown.View {...props} />
      </div>
    </div>
  );
}
