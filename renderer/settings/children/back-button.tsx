import { ArrowLeft, ArrowRight } from "lucide";
import type { JSX } from "preact";
import { isRightToLeft, type Language } from "#app/base";
import { Icon } from "../../ui/icon";

interface Props {
  readonly label: string;
  readonly language: Language;
  /** Whether the focus starts here. */
  readonly isStart: boolean;
  readonly onPress: () => void;
}

export function BackButton({ label, language, isStart, onPress }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="button back"
      aria-label={label}
      data-start={isStart || undefined}
      onClick={onPress}
    >
      <Icon icon={isRightToLeft(language) ? ArrowRight : ArrowLeft} />
    </button>
  );
}
