import type { ActivityId } from "#app/settings";
import type { Activity } from "../activity";
import { lightsOut } from "./lights-out";
import { tennis } from "./tennis";
import { toy } from "./toy";

export const ACTIVITIES: Readonly<Record<ActivityId, Activity>> = { toy, "lights-out": lightsOut, tennis };
