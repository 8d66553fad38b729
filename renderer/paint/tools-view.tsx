import { Undo2 } from "lucide";
import type { JSX } from "preact";
import type { Strings } from "#app/i18n";
import { PAINTS, type Paint, type Tool } from "#app/paint";
import { PictureButton } from "../ui/picture-button";
import { ToyPicture } from "../keys/toy-picture";
import { Brush, fillOf, FreshPage, Jar, Peg, Swirl } from "./art";
import { POT_PICTURES } from "./colours";
import { Thumbnail } from "./thumbnail";

interface PotsProps {
  readonly words: Strings["paint"];
  readonly paint: Paint;
  readonly use: (tool: Tool) => void;
}

export function Pots({ words, paint: chosen, use }: PotsProps): JSX.Element {
  return (
    <div class="paint-pots" role="group" aria-label={words.pots} data-scan="pots">
      {PAINTS.map((paint) => (
        <button
          type="button"
          class="paint-pot"
          aria-label={words.paints[paint]}
          aria-pressed={paint === chosen}
          onClick={() => use({ type: "pot", paint })}
        >
          <span>
            <Jar paint={paint} />
            <ToyPicture name={POT_PICTURES[paint]} />
            {paint === chosen && (
              <svg class="dipped" viewBox="-50 -24 100 100" aria-hidden="true">
                <g transform="translate(4 0) rotate(16) scale(0.8)">
                  <Brush fill={fillOf(paint)} />
                </g>
              </svg>
            )}
          </span>
        </button>
      ))}
    </div>
  );
}

interface ToolsProps extends PotsProps {
  readonly canUndo: boolean;
  readonly canTurn: boolean;
  /** The newest picture on the wall. */
  readonly newest:
    { readonly id: number; readonly picture: OffscreenCanvas; readonly isJustHung: boolean } | undefined;
  /** A child with switches has no hand to paint with, and gets two buttons for it. */
  readonly forSwitches: { readonly swirl: () => void; readonly stamp: () => void } | undefined;
}

export function Tools({ words, paint, use, canUndo, canTurn, newest, forSwitches }: ToolsProps): JSX.Element {
  return (
    <div class="paint-tools">
      {forSwitches && (
        <>
          <div class="for-switch" data-scan="swirl">
            <PictureButton label={words.swirl} isStart onPress={forSwitches.swirl}>
              <Swirl fill={fillOf(paint)} />
            </PictureButton>
          </div>
          <div class="for-switch" data-scan="stamp">
            <PictureButton label={words.stamp} onPress={forSwitches.stamp}>
              <ToyPicture name="duck" />
            </PictureButton>
          </div>
        </>
      )}
      <div role="group" aria-label={words.tools} data-scan="tools">
        <PictureButton
          label={words.undo}
          icon={Undo2}
          isDimmed={!canUndo}
          onPress={() => use({ type: "undo" })}
        />
        <PictureButton label={words.fresh} isDimmed={!canTurn} onPress={() => use({ type: "turnPage" })}>
          <FreshPage />
        </PictureButton>
        <PictureButton
          label={words.wall}
          isDimmed={!newest}
          onPress={() => newest && use({ type: "showWall", part: 0 })}
        >
          <span class="washing-line" />
          <span class={newest?.isJustHung ? "pegged just-hung" : "pegged"} key={newest?.id}>
            {newest ? <Thumbnail picture={newest.picture} /> : <span class="paint-thumbnail" />}
            <Peg />
          </span>
        </PictureButton>
      </div>
    </div>
  );
}
