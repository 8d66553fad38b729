import type { JSX } from "preact";

interface Props extends Pick<JSX.HTMLAttributes, "class" | "style" | "children"> {
  /** Without it this is no button, and so a gamepad and the switches' ring pass it by. */
  readonly onClick: (() => void) | undefined;
}

/** A button for a finger or a mouse. It never takes the focus, where the child's Space or Enter would press it. */
export function Touchable({ onClick, ...props }: Props): JSX.Element {
  if (!onClick) return <div {...props} aria-hidden="true" />;
  return (
    <button
      {...props}
      type="button"
      tabIndex={-1}
      aria-hidden="true"
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    />
  );
}
