/* The middle of the screen: the letter that is wanted, a word with letters missing, or what has been finished. */
import "./card.css";
import type { JSX } from "preact";
import { letterInCase, splitAtLetter, type KeyFace, type Pose } from "#app/keys";
import { isRightToLeft, scriptOf } from "#app/base";
import { faceAt, isLetterHidden, type Help, type Lesson, type Place } from "#app/letters";
import type { AppState } from "../state/app-state";
import { ToyPicture } from "../keys/toy-picture";
import { classes } from "../ui/dom";
import { PARTY_COLOURS } from "./colours";
import { Glyph } from "./glyph";

/** Where each balloon comes to rest: across from the middle and down from the top, in hundredths of the card. */
const BALLOONS = [
  [-47, 22],
  [47, 30],
  [-41, 0],
  [41, 6],
] as const;

function Picture({
  face: { picture, sparePicture },
  pose,
}: {
  readonly face: KeyFace;
  readonly pose: Pose;
}): JSX.Element {
  // A photo stays until the next has loaded, so `key` makes a new element, or it would show beside the wrong name.
  return (
    <div class="lesson-picture">
      {picture && <ToyPicture key={picture} name={picture} spare={sparePicture} pose={pose} />}
    </div>
  );
}

/** A `gap` is an empty place. The one that is wanted is marked, and as a `hint` it shows its letter. */
type LetterLook = "done" | "next" | "to-come" | "gap" | "gap next" | "gap next hint";

function lookOf(index: number, { at, task }: Place, help: Help, isFound: boolean): LetterLook {
  if (index < at + Number(isFound) || (task === "first" && index > 0)) return "done";
  if (!isLetterHidden(task)) return index === at ? "next" : "to-come";
  if (index > at) return "gap";
  return help === "none" ? "gap next" : "gap next hint";
}

/** The word as it is written. The letters are plain inline text, so that Arabic ones still join. */
function Spelling({
  lesson: { letters },
  lookAt,
}: {
  readonly lesson: Lesson;
  readonly lookAt: (index: number) => LetterLook;
}): JSX.Element {
  const length = letters.reduce((sum, { before }) => sum + before.length + 1, 0);
  const isFromRight = ["Arab", "Hebr"].includes(scriptOf(letters[0]?.text ?? "") ?? "");
  return (
    <p class="spelling" dir={isFromRight ? "rtl" : "ltr"} style={{ "--length": length }}>
      {letters.map(({ before, text }, index) => {
        const look = lookAt(index);
        return (
          <>
            {before}
            <span class={look}>{look === "gap" || look === "gap next" ? "\u00a0" : text}</span>
          </>
        );
      })}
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

interface CardProps {
  readonly state: AppState;
  readonly place: Place;
  readonly help: Help;
  readonly isFound: boolean;
}

const directionOf = ({ bookLanguage }: AppState): "rtl" | "ltr" =>
  isRightToLeft(bookLanguage) ? "rtl" : "ltr";

/** The letter on a large key, as it is on the keyboard, beside its word. */
function ShownLetter({ state, place, help, isFound }: CardProps): JSX.Element {
  const { lesson, at } = place;
  const { face } = faceAt(lesson, at, state);
  return (
    <div class="wanted" dir={directionOf(state)}>
      <div class="big-key">
        <Glyph
          text={letterInCase(state.book, lesson.letters[at]?.capital ?? "", state.settings.letterCase)}
        />
        {isFound && [0, 1, 2].map(() => <ToyPicture name="star" />)}
      </div>
      <div class="picture-and-word">
        <Picture face={face} pose={isFound ? "glad" : "stand"} />
        {lesson.kind === "letters" ? (
          <AlphabetWord face={face} state={state} />
        ) : (
          <Spelling lesson={lesson} lookAt={(index) => lookOf(index, place, help, isFound)} />
        )}
        <SecondWord face={face} state={state} />
      </div>
    </div>
  );
}

/** The picture beside its word, which has gaps until it is finished. */
function LargeWord({
  state,
  place,
  help,
  isFound,
  isFinished,
}: CardProps & { readonly isFinished: boolean }): JSX.Element {
  return (
    <div class={classes("large-word", { finished: isFinished })} dir={directionOf(state)}>
      <Picture face={place.lesson.face} pose={isFinished ? "glad" : "stand"} />
      <Spelling lesson={place.lesson} lookAt={(index) => lookOf(index, place, help, isFound)} />
    </div>
  );
}

/** At the end of a round of lone letters, each stands under its picture. */
function FoundLetters({ state, place: { lesson } }: CardProps): JSX.Element {
  return (
    <div class="found-letters finished" dir={directionOf(state)}>
      {lesson.letters.map(({ capital }, at) => (
        <div>
          <Picture face={faceAt(lesson, at, state).face} pose="glad" />
          <div class="big-key">
            <Glyph text={letterInCase(state.book, capital, state.settings.letterCase)} />
          </div>
        </div>
      ))}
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

export function Card(props: CardProps & { readonly isFinished: boolean }): JSX.Element {
  const { state, place, isFinished } = props;
  const Finished = place.lesson.kind === "letters" ? FoundLetters : LargeWord;
  const Content = isFinished ? Finished : isLetterHidden(place.task) ? LargeWord : ShownLetter;
  return (
    <div class="lesson-card" lang={state.bookLanguage}>
      {isFinished &&
        BALLOONS.map(([across, down], index) => <Balloon index={index} across={across} down={down} />)}
      <Content {...props} />
    </div>
  );
}
