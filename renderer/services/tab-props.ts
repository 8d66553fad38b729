import type { Settings } from "#app/settings";
import type { GrownUpProps } from "./services";
import type { Confirmation } from "../ui/confirm";

export interface TabProps extends GrownUpProps {
  readonly update: (patch: Partial<Settings>) => void;
  readonly confirm: (confirmation: Confirmation) => void;
}
