/* The middle of the screen: the letter that is wanted, or the word that has been finished. */
import "./card.css";
import type { JSX } from "preact";
import { splitAtLetter, type KeyFace } from "#app/keys";
import { isRightToLeft } from "#app/base";
import { faceAt, type Lesson, type Place } from "#app/letters";
import type { AppState } from "../state/app-state";
import { ToyPicture } from "../keys/toy-picture";
import { PARTY_COLOURS } from "./colours";
import { Glyph } from "./glyph";

/** Where each balloon comes to rest: across from the middle and down from the top, in hundredths of the card. */
const BALLOONS = [
  [-44, 34],
  [43, 30],
  [-35, 4],
  [34, 2],
  [-27, 26],
  [26, 24],
] as const;

function Picture({ face: { picture, sparePicture } }: { readonly face: KeyFace }): JSX.Element {
  // A photo stays until the next has loaded, so `key` makes a new element, or it would show beside the wrong name.
  return (
    <div class="lesson-picture">
      {picture && <ToyPicture key={picture} name={picture} spare={sparePicture} />}
    </div>
  );
}

/** The letters are plain inline text, so that Arabic ones still join. */
function Spelling({
  lesson: { letters },
  found,
}: {
  readonly lesson: Lesson;
  readonly found: number;
}): JSX.Element {
  const length = letters.reduce((sum, { before }) => sum + before.length + 1, 0);
  return (
    <p class="spelling" dir="auto" style={{ "--length": length }}>
      {letters.map(({ before, text }, index) => (
        <>
          {before}
          <span class={index < found ? "done" : index === found ? "next" : "to-come"}>{text}</span>
        </>
      ))}
    </p>
  );
}

function AlphabetWord({ face, state }: { readonly face: KeyFace; readonly state: AppState }): JSX.Element {
  const { word = "", symbol = "" } = face;
  const [before, letter, after] = splitAtLetter(word, symbol, state.book.caseLocale);
  return (
    <p class="alphabet-word" dir="auto" style={{ "--length": word.length }}>
      {before}
      <span class="next">{letter}</span>
      {after}
    </p>
  );
}

function SecondWord({
  face: { word, secondWord },
  state,
}: {
  readonly face: KeyFace;
  readonly state: AppState;
}): JSX.Element | null {
  if (!secondWord || secondWord.toLowerCase() === word?.toLowerCase()) return null;
  return (
    <p
      class="other-language"
      dir="auto"
      lang={state.secondLanguage}
      style={{ "--length": secondWord.length }}
    >
      {secondWord}
    </p>
  );
}

interface WantedProps {
  readonly state: AppState;
  readonly place: Place;
  readonly isFound: boolean;
}

export function Wanted({ state, place: { lesson, at }, isFound }: WantedProps): JSX.Element {
  const { face } = faceAt(lesson, at, state);
  const text = lesson.letters[at]?.text ?? "";
  return (
    <div class="lesson-card" lang={state.bookLanguage}>
      <div class="wanted" dir={isRightToLeft(state.bookLanguage) ? "rtl" : "ltr"}>
        <div class="big-key">
          <Glyph text={text} />
          {isFound && [0, 1, 2].map(() => <ToyPicture name="star" />)}
        </div>
        <div class="picture-and-word">
          <Picture face={face} />
          {lesson.kind === "alphabet" ? (
            <AlphabetWord face={face} state={state} />
          ) : (
            <Spelling lesson={lesson} found={at} />
          )}
          <SecondWord face={face} state={state} />
        </div>
      </div>
    </div>
  );
}

function Balloon({
  index,
  across,
  down,
}: {
  readonly index: number;
  readonly across: number;
  readonly down: number;
}): JSX.Element {
  const style = { left: `${50 + across}%`, top: `${down}%`, animationDelay: `${index * 0.12}s` };
  return (
    <svg class="party-balloon" viewBox="0 0 20 40" style={style} aria-hidden="true">
      <path d="M10 24q-3 5 0 8t0 8" fill="none" stroke="var(--cream)" stroke-width="0.7" />
      <path
        d="M10 0c13 0 12 18 1 23l1 2H8l1-2C-2 18-3 0 10 0z"
        fill={PARTY_COLOURS[index % PARTY_COLOURS.length]}
      />
      <path d="M4 9q.5-4 4-5" fill="none" stroke="#fff9" stroke-width="1.4" stroke-linecap="round" />
    </svg>
  );
}

export function Finished({
  state,
  lesson,
}: {
  readonly state: AppState;
  readonly lesson: Lesson;
}): JSX.Element {
  return (
    <div class="lesson-card" lang={state.bookLanguage}>
      {BALLOONS.map(([across, down], index) => (
        <Balloon index={index} across={across} down={down} />
      ))}
      <div class="finished">
        {lesson.kind === "alphabet" ? (
          <>
            <div class="whole-rainbow">
              <Picture face={lesson.face} />
              <Picture face={lesson.face} />
            </div>
            <p class="whole-alphabet" dir="auto">
              {lesson.letters.map(({ text }) => text).join(" ")}
            </p>
          </>
        ) : (
          <>
            <Picture face={lesson.face} />
            <Spelling lesson={lesson} found={lesson.letters.length} />
          </>
        )}
      </div>
    </div>
  );
}
