import type { IconNode } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { classes } from "./dom";
import { Icon } from "./icon";

interface Props {
  readonly label: string;
  readonly icon?: IconNode;
  readonly children?: ComponentChildren;
  readonly onPress: () => void;
  /** Dims the button, but it can still be pressed. The screen may lag behind the state, so `onPress` must decide. */
  readonly isDimmed?: boolean;
  readonly isChosen?: boolean;
  /** The big one that moves the game on, and that the keyboard starts at. */
  readonly isMain?: boolean;
  /** The keyboard starts here although it is not the main one. */
  readonly isStart?: boolean;
  /** Pressed many times over, so the focus stays on it while the screen changes. */
  readonly keepsFocus?: boolean;
}

/** A child's button: the picture carries the meaning, and the label is for screen readers. */
export function PictureButton({
  label,
  icon,
  children,
  onPress,
  isDimmed,
  isChosen,
  isMain,
  isStart = isMain,
  keepsFocus,
}: Props): JSX.Element {
  return (
    <button
      type="button"
      class={classes("picture-button", { main: isMain })}
      aria-label={label}
      aria-disabled={isDimmed}
      aria-pressed={isChosen}
      data-start={isStart || undefined}
      data-keeps-focus={keepsFocus || undefined}
      onClick={onPress}
    >
      {icon && <Icon icon={icon} />}
      {children}
    </button>
  );
}
