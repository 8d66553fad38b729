import { ChevronLeft, ChevronRight } from "lucide";
import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import type { Tool } from "#app/paint";
import { useStartingFocus } from "../ui/focus";
import { PictureButton } from "../ui/picture-button";
import { Brush, Peg } from "./art";
import { COLOURS, RAINBOW } from "./colours";
import { Thumbnail } from "./thumbnail";

export const PICTURES_IN_PART = 6;

/** One screenful of the wall. */
export interface WallPart {
  readonly part: number;
  readonly hasOlder: boolean;
  readonly pictures: readonly { readonly id: number; readonly picture: OffscreenCanvas }[];
}

interface Props {
  readonly words: Strings["paint"];
  readonly wall: WallPart;
  readonly use: (tool: Tool) => void;
}

/** The child's pictures, pegged on washing lines. */
export function WallView({ words, wall: { part, hasOlder, pictures }, use }: Props): JSX.Element {
  const hasNewer = part > 0;
  return (
    <div class="screen paint-wall" ref={useStartingFocus()}>
      <div class="lines" role="group" aria-label={words.wall} data-scan="pictures">
        {pictures.map(({ id, picture }, index) => (
          <button
            type="button"
            key={id}
            aria-label={words.picture(part * PICTURES_IN_PART + index + 1)}
            onClick={() => use({ type: "turnPage", takeUp: id })}
          >
            <span
              class="pegged"
              style={{ color: RAINBOW[(2 * index + Math.floor(index / 3)) % RAINBOW.length] }}
            >
              <Thumbnail picture={picture} />
              <Peg />
            </span>
          </button>
        ))}
      </div>
      <div class="ways-on" data-scan="ways">
        <PictureButton
          label={words.newer}
          icon={ChevronLeft}
          isDimmed={!hasNewer}
          onPress={() => hasNewer && use({ type: "showWall", part: part - 1 })}
        />
        <PictureButton label={words.easel} isMain onPress={() => use({ type: "showWall" })}>
          <svg viewBox="-20 -80 100 100" aria-hidden="true">
            <Brush fill={COLOURS.red} />
          </svg>
        </PictureButton>
        <PictureButton
          label={words.older}
          icon={ChevronRight}
          isDimmed={!hasOlder}
          onPress={() => hasOlder && use({ type: "showWall", part: part + 1 })}
        />
      </div>
    </div>
  );
}
