import type { JSX } from "preact";
import { ACTIVITY_IDS } from "#app/settings";
import { loadCorner } from "../activities/load";
import { cornerProps } from "./corner-props";
import type { TabProps } from "./tab-props";

const CORNERS = await Promise.all(ACTIVITY_IDS.map(async (id) => ({ id, ...(await loadCorner(id)) })));

export function PuzzleTab(props: TabProps): JSX.Element {
  return (
    <>{CORNERS.map(({ id, page }) => page && <page.View {...cornerProps(props, props.state.child, id)} />)}</>
  );
}
