import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { classes } from "../../ui/dom";
import { Icon } from "../../ui/icon";

interface Props {
  readonly icon: IconNode;
  readonly label: string;
  /** The button is disabled without it. */
  readonly onPress: (() => unknown) | false | undefined;
  readonly isMain?: boolean;
  readonly isIconOnly?: boolean;
  /** It lets go of the lock, so a stray Enter must not press it. */
  readonly isExit?: true | undefined;
}

export function Action({ icon, label, onPress, isMain, isIconOnly, isExit }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={classes("button", { primary: isMain })}
      data-exit={isExit}
      disabled={!onPress}
      onClick={onPress || undefined}
    >
      <Icon icon={icon} />
      <span class={classes("", { unseen: isIconOnly })}>{label}</span>
    </button>
  );
}
