import type { JSX } from "preact";

export function Tile(): JSX.Element {
  return <svg viewBox="0 0 100 100" aria-hidden="true" />;
}
