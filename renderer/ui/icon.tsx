import type { IconNode } from "lucide";
import { h, type JSX } from "preact";

export function Icon({ icon }: { readonly icon: IconNode }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {icon.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
