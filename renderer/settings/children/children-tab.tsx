import "./children.css";
import { Play, SlidersHorizontal, UserRoundPlus } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AGES, MAX_CHILDREN } from "#app/settings";
import { loadCorner } from "../../home/load-activity";
import { classes } from "../../ui/dom";
import { useStartingFocus } from "../../ui/focus";
import { Icon } from "../../ui/icon";
import { NameField } from "../../ui/name-field";
import { Portrait } from "../../keys/portrait";
import type { TabProps } from "../../services/tab-props";
import { BackButton } from "./back-button";
import { ChildPage } from "./child-page";
import { cornerProps } from "./corner-props";
import { titleOf } from "./section-props";

const { Latest, page: paintings } = await loadCorner("paint");

interface Opened {
  readonly id: string;
  readonly isPaintings?: boolean;
}

interface FacesProps extends TabProps {
  /** The child whose page was just left. The focus goes back to their button. */
  readonly lastId: string | undefined;
  readonly onOpen: (opened: Opened) => void;
}

function Faces({ lastId, onOpen, ...props }: FacesProps): JSX.Element {
  const { state, services } = props;
  const { bridge } = services;
  const { strings, minutesLeft } = state;
  const { children } = state.settings;
  const words = strings.children;
  const [addedId, setAddedId] = useState<string>();
  const added = children.find(({ id }) => id === addedId);
  const root = useStartingFocus(added && `${added.id} ${added.age}`);
  const handOver = (childId: string): void => void bridge.handOver({ childId }).then(services.close);
  return (
    <div class="child-cards" ref={(lastId ?? addedId) === undefined ? undefined : root}>
      {children.map((child) => {
        const title = titleOf(child, children, strings);
        const isPlaying =
          child.id === state.child.id &&
          (state.isChildChosen || state.screen !== "home" || children.length === 1);
        return (
          <div
            key={child.id}
            class={classes("child-card", { playing: isPlaying })}
            role="group"
            aria-label={title}
          >
            <Portrait child={child} />
            <NameField
              label={words.name}
              placeholder={title}
              name={child.name}
              isStart={child.id === addedId}
              onName={(name) => void bridge.updateChild({ id: child.id, name })}
            />
            <p class="help">
              {isPlaying
                ? minutesLeft === undefined
                  ? words.playing
                  : strings.panel.timeLeft(minutesLeft)
                : child.age && strings.welcome.players[child.age]}
            </p>
            {Latest && (
              <Latest
                {...cornerProps(props, child, "paint")}
                onOpen={() => onOpen({ id: child.id, isPaintings: true })}
              />
            )}
            {child.id === addedId && !child.age ? (
              <div class="buttons ages" role="group" aria-label={words.age}>
                {AGES.map((age) => (
                  <button
                    type="button"
                    class="button"
                    onClick={() =>
                      void bridge
                        .updateChild({ id: child.id, age })
                        .then(() => age === "older" && onOpen({ id: child.id }))
                    }
                  >
                    {strings.welcome.players[age]}
                  </button>
                ))}
              </div>
            ) : (
              <>
                <button type="button" class="button primary" onClick={() => handOver(child.id)}>
                  <Icon icon={Play} />
                  {words.handOver}
                </button>
                <button
                  type="button"
                  class="button"
                  data-start={(child.id === lastId && !addedId) || undefined}
                  onClick={() => onOpen({ id: child.id })}
                >
                  <Icon icon={SlidersHorizontal} />
                  {words.settings}
                </button>
              </>
            )}
          </div>
        );
      })}
      {children.length < MAX_CHILDREN && (
        <button
          type="button"
          class="child-card add-child"
          onClick={() => void bridge.addChild().then(setAddedId)}
        >
          <Icon icon={UserRoundPlus} />
          {words.add}
        </button>
      )}
    </div>
  );
}

export function ChildrenTab(props: TabProps): JSX.Element {
  const [opened, setOpened] = useState<Opened & { readonly isLeft?: boolean }>();
  const child = props.state.settings.children.find(({ id }) => id === opened?.id);
  if (!opened || opened.isLeft || !child) return <Faces {...props} lastId={opened?.id} onOpen={setOpened} />;
  const onBack = (): void => setOpened({ ...opened, isLeft: true });
  if (!opened.isPaintings || !paintings) return <ChildPage {...props} child={child} onBack={onBack} />;
  const { strings, language, settings } = props.state;
  return (
    <div>
      <div class="child-title">
        <BackButton label={strings.children.all} language={language} isStart onPress={onBack} />
        <Portrait child={child} />
        <h2>
          <bdi>{titleOf(child, settings.children, strings)}</bdi>
        </h2>
      </div>
      <paintings.View {...cornerProps(props, child, "paint")} />
    </div>
  );
}
