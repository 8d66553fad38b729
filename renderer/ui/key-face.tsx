import "./key-face.css";
import type { JSX } from "preact";
import { faceOf, splitAtLetter, type KeyFace as Face } from "#app/book";
import { isRightToLeft } from "#app/i18n";
import { coloursFor, shapeFor, type Look } from "#app/looks";
import { inCase, type KeyRow } from "#app/toy";
import type { AppState } from "../app-state";
import { classes } from "./dom";
import { KeySymbol } from "./key-symbol";
import { ToyPicture } from "./toy-picture";

/** How many things stand in each row, from the top: patterns that can be counted at a glance. */
const ROWS_OF_COUNT = [[], [1], [2], [1, 2], [2, 2], [2, 1, 2], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];

function Plate({ picture, sparePicture, count }: Face & { readonly picture: string }): JSX.Element {
  const rows = ROWS_OF_COUNT[count] ?? [1];
  return (
    <div class="plate" style={{ "--across": Math.max(rows.length, ...rows) }}>
      {rows.map((length) => (
        <div class="things">
          {Array.from({ length }, () => (
            <div class="thing">
              <ToyPicture name={picture} spare={sparePicture} />
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

function Word({ word, symbol }: { readonly word: string; readonly symbol: string | undefined }): JSX.Element {
  const [before, letter, rest] = splitAtLetter(word, symbol ?? "\0");
  return (
    <p class="word" dir="auto" style={{ "--length": word.length }}>
      {before}
      {letter && <mark>{letter}</mark>}
      {rest}
    </p>
  );
}

interface Props {
  readonly state: AppState;
  readonly row: KeyRow;
  /** The look in use, unless this says otherwise. */
  readonly look?: Look;
  /** Whose picture is shown, if not this row's. */
  readonly pictured?: KeyRow;
}

/** A key's answer as the toy shows it. It fills the nearest positioned parent. */
export function KeyFace({ state, row, pictured = row, look = state.settings.look }: Props): JSX.Element {
  const { background, ink } = coloursFor(row.colour, look, state.isCalm);
  const face: Face =
    look === "pictures"
      ? faceOf(row, state)
      : { symbol: look === "contrast" ? shapeFor(row) : row.symbol, count: 0 };
  const { symbol, word } = face;
  const shown = pictured === row ? face : faceOf(pictured, state);
  const { picture } = shown;
  return (
    <div
      class={classes(`key-face look-${look}`, {
        "has-picture": picture !== undefined,
        "has-word": word !== undefined,
      })}
      style={{ backgroundColor: background, color: ink }}
      lang={state.bookLanguage}
      dir={look === "pictures" && isRightToLeft(state.bookLanguage) ? "rtl" : "ltr"}
    >
      <div class="figures">
        {symbol !== undefined && (
          <div class="symbol" key="symbol">
            <KeySymbol symbol={inCase(symbol, state.settings.letterCase)} />
          </div>
        )}
        {picture !== undefined && <Plate key="plate" {...shown} picture={picture} />}
        {word !== undefined && <Word key="word" word={word} symbol={symbol} />}
      </div>
    </div>
  );
}
