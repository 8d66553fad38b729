import "./key-face.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  coloursOfKey,
  faceOf,
  letterInCase,
  shapeFor,
  splitAtLetter,
  type KeyFace as Face,
  type KeyRow,
  type Look,
} from "#app/keys";
import { isRightToLeft } from "#app/base";
import type { AppState } from "../state/app-state";
import { classes } from "../ui/dom";
import { KeySymbol } from "./key-symbol";
import { ToyPicture } from "./toy-picture";

/** How many things stand in each row, from the top: patterns that can be counted at a glance. */
const ROWS_OF_COUNT = [[], [1], [2], [1, 2], [2, 2], [2, 1, 2], [3, 3], [2, 3, 2], [3, 2, 3], [3, 3, 3]];

function PictureFrame({ face, isEmpty }: { readonly face: Face; readonly isEmpty: boolean }): JSX.Element {
  const { picture = "", sparePicture, count } = face;
  const rows = ROWS_OF_COUNT[count] ?? [1];
  return (
    <div
      class={classes("picture-frame", { "has-many": count > 1 })}
      style={{ "--across": Math.max(rows.length, ...rows) }}
    >
      {rows.map((length) => (
        <div class="things">
          {Array.from({ length }, () => (
            <div class="thing">
              {isEmpty ? <canvas width={0} height={0} /> : <ToyPicture name={picture} spare={sparePicture} />}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}

const UNDERLINED = new Highlight();
CSS.highlights.set("key-letter", UNDERLINED);

interface WordProps {
  readonly word: string;
  /** The letter to underline. */
  readonly symbol: string | undefined;
  readonly caseLocale: string | undefined;
}

/** A highlight underlines the key's letter. An element around it would make a screen reader say "b", "ear". */
function Word({ word, symbol, caseLocale }: WordProps): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const text = element.current?.firstChild;
    const [before, letter] = splitAtLetter(word, symbol ?? "\0", caseLocale);
    if (!text || !letter) return undefined;
    const [startOffset, endOffset] = [before.length, before.length + letter.length];
    const range = new StaticRange({ startContainer: text, endContainer: text, startOffset, endOffset });
    UNDERLINED.add(range);
    return () => void UNDERLINED.delete(range);
  }, [word, symbol, caseLocale]);
  return (
    <p class="word" dir="auto" style={{ "--length": word.length }} ref={element}>
      {word}
    </p>
  );
}

interface Props {
  readonly state: AppState;
  readonly row: KeyRow;
  /** The look in use, unless this says otherwise. */
  readonly look?: Look;
  /** Leaves an empty canvas in each `.thing`, for the caller to draw on in the same frame as the letter. */
  readonly isPictureLeftOut?: boolean;
}

/** A key's answer as the toy shows it. It fills the nearest positioned parent. */
export function KeyFace({
  state,
  row,
  look = state.settings.look,
  isPictureLeftOut = false,
}: Props): JSX.Element {
  const { background, ink } = coloursOfKey(row, look, state);
  const face: Face =
    look === "pictures"
      ? faceOf(row, state)
      : { symbol: look === "contrast" ? shapeFor(row) : row.symbol, count: 0 };
  const { symbol, picture, word } = face;
  // A zebra that is a zebra in both languages is written once.
  const secondWord = face.secondWord?.toLowerCase() === word?.toLowerCase() ? undefined : face.secondWord;
  return (
    <div
      class={classes(`key-face look-${look}`, {
        "has-picture": picture !== undefined,
        "has-word": word !== undefined,
        "has-two-words": secondWord !== undefined,
      })}
      style={{ backgroundColor: background, color: ink }}
      lang={state.bookLanguage}
      dir={look === "pictures" && isRightToLeft(state.bookLanguage) ? "rtl" : "ltr"}
    >
      <div class="figures">
        {symbol !== undefined && (
          <div class="symbol" key="symbol">
            <KeySymbol symbol={letterInCase(state.book, symbol, state.settings.letterCase)} />
          </div>
        )}
        {picture !== undefined && <PictureFrame key="picture" face={face} isEmpty={isPictureLeftOut} />}
        {word !== undefined && (
          <Word key="word" word={word} symbol={symbol} caseLocale={state.book.caseLocale} />
        )}
        {secondWord !== undefined && (
          <p
            key="second"
            class="second-word"
            dir="auto"
            lang={state.secondLanguage}
            style={{ "--length": secondWord.length }}
          >
            {secondWord}
          </p>
        )}
      </div>
    </div>
  );
}
