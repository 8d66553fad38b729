import "./shell.css";
import type { JSX } from "preact";
import { holdOf } from "#app/kiosk";
import { LockWarning } from "../lock/lock-warning";
import { classes } from "../ui/dom";
import type { Controller } from "./controller";
import { Gate } from "./gate";
import { HouseButton } from "./house-button";
import { loadedLater } from "./loaded-later";
import { LockOnly, StripChoices } from "./lock-only";
import { HiddenNotice, LockAgain, StatusLine, VolumeSign } from "./notices";
import { Padlock } from "./padlock";
import { Dusk, Rest } from "./rest";

const Welcome = loadedLater(async () => (await import("./welcome")).Welcome);
const Panel = loadedLater(() =>
  import("../settings/panel").then(
    (module) => module.Panel,
    // With a damaged install, a parent who has passed the gate must still get out.
    () => window.playpen.ask("quit", undefined).then(() => () => null),
  ),
);

/** Everything that lies over the activity. */
export function Shell({ controller }: { readonly controller: Controller }): JSX.Element | null {
  const { services, gate, volumeKeys, wayHome } = controller;
  const state = services.state.value;
  const front = controller.front.value;
  const gateState = gate.shown.value;
  const hold = holdOf(gateState);

  if (front === "starting") return null;
  if (front === "lockWarning") return <LockWarning state={state} services={services} />;
  if (state.shape === "lockAgain") return <LockAgain state={state} services={services} />;
  if (front === "hidden") return <HiddenNotice state={state} services={services} />;
  const isStrip = state.shape !== "full";
  return (
    <div class={classes("", { "in-strip": isStrip })}>
      {state.stage === "welcome" && (
        <Welcome state={state} services={services} hasPractised={gateState.phase === "passed"} />
      )}
      {isStrip && front !== "panel" && (
        <LockOnly
          state={state}
          services={services}
          isInUse={front !== "lockOnly"}
          isHeld={hold !== undefined}
        />
      )}
      {state.dusk > 0 && !state.isLockOnly && <Dusk dusk={state.dusk} />}
      {state.stage === "goodnight" && !state.isLockOnly && (
        <Rest state={state} services={services} isAsking={front === "gate"} />
      )}
      {state.stage !== "welcome" && state.shape !== "padlock" && (
        <StatusLine state={state} isTrying={hold !== undefined} />
      )}
      {gateState.phase === "closed" && (
        <nav aria-label={state.strings.gate.title}>
          {wayHome.isOpen.value && <HouseButton wayHome={wayHome} label={state.strings.wayOut.house} />}
          <Padlock state={state} hold={hold} onHold={(isDown) => gate.send({ type: "padlock", isDown })} />
        </nav>
      )}
      {gateState.phase === "asking" && (
        <Gate
          state={state}
          onMute={() => void services.bridge.changeVolume("mute")}
          gate={gateState}
          send={(event) => gate.send(event)}
        />
      )}
      {front === "panel" &&
        (isStrip ? (
          <StripChoices state={state} services={services} onCancel={() => gate.send({ type: "close" })} />
        ) : (
          <Panel services={services} />
        ))}
      <VolumeSign state={state} actions={volumeKeys.actions.value} />
    </div>
  );
}
