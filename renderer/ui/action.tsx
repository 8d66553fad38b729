import type { IconNode } from "lucide";
import type { JSX } from "preact";
import { classes } from "./dom";
import { Icon } from "./icon";

interface Props {
  readonly icon: IconNode;
  readonly label: string;
  /** Without it the button does nothing. It can still have the focus, which would otherwise be lost. */
  readonly onPress: (() => unknown) | false | undefined;
  readonly isMain?: boolean;
  readonly isIconOnly?: boolean;
  /** It lets go of the lock or loses work, so a stray Enter must not press it. */
  readonly isExit?: boolean;
  /** It gets the focus when the control that had it has gone. */
  readonly isHome?: boolean;
}

export function Action({ icon, label, onPress, isMain, isIconOnly, isExit, isHome }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={classes("button", { primary: isMain })}
      title={isIconOnly ? label : undefined}
      data-exit={isExit || undefined}
      data-home={isHome || undefined}
      aria-disabled={!onPress || undefined}
      onClick={onPress || undefined}
    >
      <Icon icon={icon} />
      <span class={classes("", { unseen: isIconOnly })}>{label}</span>
    </button>
  );
}
