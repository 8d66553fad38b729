import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { Icon } from "../ui/icon";

interface Props {
  readonly icon: IconNode;
  readonly label: string;
  readonly isCurrent: boolean;
  readonly onPress: () => void;
}

export function NavButton({ icon, label, isCurrent, onPress }: Props): JSX.Element {
  return (
    <button type="button" class="nav-button" aria-current={isCurrent} onClick={onPress}>
      <Icon icon={icon} />
      {label}
    </button>
  );
}
