import type { ActivityId } from "#app/kiosk";
import type { Child } from "#app/settings";
import type { CornerProps } from "../../activity/corner";
import { changeSaved, loadSaved } from "../../activity/saved";
import type { TabProps } from "../../services/tab-props";

export function cornerProps(
  { state, services, confirm }: TabProps,
  child: Child,
  activity: ActivityId,
): CornerProps {
  const { bridge } = services;
  const slot = { childId: child.id, activity };
  async function edit(change: () => Promise<unknown>): Promise<void> {
    await change();
    const now = services.state.peek();
    if (now.child.id === child.id && now.screen === activity) await bridge.restartScreen(activity);
  }
  return {
    state,
    bridge,
    child,
    confirm,
    edit,
    loadSaved: (declared) => loadSaved(bridge, slot, declared),
    changeSaved: (declared, change) => edit(() => changeSaved(bridge, slot, declared, change)),
    play: () => void bridge.handOver({ childId: child.id, activity }).then(services.close),
  };
}
