import "./shell.css";
import type { JSX } from "preact";
import { holdOf } from "#app/gate";
import { ACTIVITIES } from "../activities";
import { Panel } from "../panel/panel";
import { useStore } from "../store";
import type { Controller } from "./controller";
import { HeldHouse, Padlock } from "./corners";
import { Gate } from "./gate";
import { Goodnight, LockWarning, StatusLine } from "./notices";
import { Welcome } from "./welcome";

/** Everything that lies over the stage. */
export function Shell({ controller }: { readonly controller: Controller }): JSX.Element | null {
  const { host, panel } = controller;
  const world = useStore(host.context.world);
  const gate = useStore(controller.gate.shown);
  const screen = useStore(host.screen);
  const { stage } = world;
  const quit = (): void => void panel.bridge.quit();

  if (stage === "starting") return null;
  if (stage === "lockWarning")
    return <LockWarning world={world} playAnyway={() => void panel.bridge.playUnlocked()} quit={quit} />;
  const hasHouse =
    stage === "play" &&
    world.canGoHome &&
    screen &&
    screen !== "home" &&
    ACTIVITIES[screen].wayHome === "heldHouse";
  return (
    <>
      {stage === "welcome" && (
        <Welcome
          world={world}
          hasPractised={gate.phase === "passed"}
          start={() => void controller.finishWelcome()}
          quit={quit}
        />
      )}
      {stage === "goodnight" && <Goodnight world={world} />}
      {stage !== "welcome" && <StatusLine world={world} isTrying={holdOf(gate) !== undefined} />}
      {gate.phase === "closed" && (
        <nav aria-label={world.strings.gate.title}>
          {hasHouse && <HeldHouse world={world} goHome={host.context.goHome} />}
          <Padlock
            world={world}
            hold={holdOf(gate)}
            onHold={(isDown) => controller.gate.send({ type: "padlock", isDown })}
          />
        </nav>
      )}
      {gate.phase === "asking" && (
        <Gate
          strings={world.strings}
          question={gate.question}
          answered={gate.answered}
          send={(event) => controller.gate.send(event)}
        />
      )}
      {gate.phase === "passed" && stage !== "welcome" && <Panel services={panel} />}
    </>
  );
}
