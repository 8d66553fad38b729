import "./home.css";
import { computed, type ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { isPressed, type Input, type InputHandler } from "#app/input";
import { ACTIVITY_IDS, type ActivityId } from "#app/kiosk";
import { playingChild, settingsFor } from "#app/settings";
import { loadAhead, loadTile } from "./load-activity";
import { pacedCopy } from "../activity/context";
import type { Services } from "../services/services";
import { classes, renderInto } from "../ui/dom";
import { useStartingFocus } from "../ui/focus";
import { LandBackdrop } from "../land/scenery";
import { Keeper } from "./keeper";
import { Portrait } from "../keys/portrait";
import { steering } from "../activity/steering";

export interface HomeContext extends Services {
  readonly lifetime: AbortSignal;
  readonly isPaused: ReadonlySignal<boolean>;
  /** The activity that was just left, whose tile the keyboard starts at. */
  readonly cameFrom?: ActivityId | undefined;
  /** `firstPress` is the first input that the activity gets. */
  readonly open: (activity: ActivityId, firstPress?: Input) => void;
}

interface Props {
  readonly context: HomeContext;
  readonly activities: ReadonlyMap<ActivityId, () => JSX.Element>;
  /** The id of the child who has picked their face, if one has. */
  readonly chosen: ReadonlySignal<string | undefined>;
}

function Faces({ context: { state, bridge }, chosen }: Omit<Props, "activities">): JSX.Element {
  const { settings, strings } = state.value;
  return (
    <div class="faces" role="group" aria-label={strings.children.who} data-scan="faces">
      {settings.children.map((child, index) => (
        <button
          key={child.id}
          type="button"
          class="child"
          aria-label={child.name || strings.children.unnamed(index + 1)}
          aria-pressed={chosen.value === undefined ? undefined : child.id === chosen.value}
          onClick={() => void bridge.chooseChild(child.id)}
        >
          <Portrait child={child} />
          <bdi>{child.name}</bdi>
        </button>
      ))}
    </div>
  );
}

/** Brothers and sisters are asked once who is playing, and can change places under the tiles. */
function Home({ context, activities, chosen }: Props): JSX.Element {
  const { familySettings, strings } = context.state.value;
  // The tiles change with the paced face, so that quick changes of face cannot flash them.
  const settings = settingsFor(familySettings, playingChild(familySettings, chosen.value));
  const hasFaces = settings.children.length > 1;
  const isAsking = hasFaces && chosen.value === undefined;
  return (
    <div
      class={classes("screen home", { asking: isAsking, "with-faces": hasFaces && !isAsking })}
      style={{ "--count": settings.activities.length }}
      ref={useStartingFocus(isAsking)}
    >
      <LandBackdrop dusk={context.state.value.dusk} />
      <h1 class={isAsking ? undefined : "unseen"}>{isAsking ? strings.children.who : "Playpen"}</h1>
      {!isAsking && (
        <div class="home-tiles">
          {settings.activities.map((id) => (
            <button
              key={id}
              type="button"
              class="tile"
              data-start={id === context.cameFrom || undefined}
              data-scan={id}
              onClick={() => context.open(id)}
            >
              <Keeper activity={id} />
              {activities.get(id)?.()}
              {strings.screens[id]}
            </button>
          ))}
        </div>
      )}
      {hasFaces && <Faces context={context} chosen={chosen} />}
    </div>
  );
}

/** A baby need not choose: any key that does not steer starts the toy, and is the first that it answers. */
export async function mountHome(element: HTMLElement, context: HomeContext): Promise<InputHandler> {
  const { state, pacer, lifetime } = context;
  const chosen = computed(() => (state.value.isChildChosen ? state.value.child.id : undefined));
  renderInto(
    element,
    <Home
      context={context}
      activities={
        new Map(await Promise.all(ACTIVITY_IDS.map(async (id) => [id, await loadTile(id)] as const)))
      }
      chosen={pacedCopy(chosen, pacer, lifetime)}
    />,
    lifetime,
  );
  void loadAhead(state.peek().settings.activities, lifetime);
  const steer = steering(element, context);
  return (input) => {
    if (!steer(input) && isPressed(input) && state.value.settings.activities.includes("toy"))
      context.open("toy", input);
  };
}
