import { computed, signal } from "@preact/signals";
import { isPressed, type Input } from "#app/input";
import { keyAt, type KeyPlace } from "#app/keyboard";
import { coloursFor, type Look } from "#app/looks";
import { Pacer } from "#app/pacing";
import { pictureNameOf } from "#app/pictures";
import { rowFor, type KeyRow } from "#app/toy";
import type { ActivityContext, InputHandler } from "../../activity";
import { elementOf, renderInto } from "../../ui/dom";
import { after } from "../../ui/lifetime";
import { Answer, FOLLOW_MS } from "./answer";
import { Doodles, STRINGS } from "./doodles";
import { echoPlaceOf, Echoes } from "./echoes";
import { FindCard, LetterHunt } from "./find-letter";
import { Meadow, type Press } from "./meadow";
import { ToySounds } from "./sounds";
import { Trails } from "./trails";

/** The keys that a standard gamepad's buttons play, from A, B, X and Y to the four arrows. */
const BUTTON_KEYS =
  "KeyA KeyB KeyX KeyY KeyL KeyR KeyC KeyD Tab Enter Digit2 Digit3 ArrowUp ArrowDown ArrowLeft ArrowRight".split(
    " ",
  );
/**
 * Ribbons, bubbles and travelling pictures add changes of their own, and so does the bare plate while a photo
 * loads. Meanwhile the colour changes less often.
 */
const SLOWER_GAP_MS = 500;

function hasPhoto(press: Press | undefined): boolean {
  const picture = press?.row.picture;
  return picture !== undefined && !pictureNameOf(picture);
}

export function startToy(element: HTMLElement, look: Look, context: ActivityContext): InputHandler {
  const { state, paced, lifetime } = context;
  const hunt = new LetterHunt(context);
  renderInto(
    element,
    <div
      class={computed(
        () =>
          `screen toy look-${look} ${hunt.shown.value ? "finding" : ""} ${state.value.dusk > 0.2 ? "sleepy" : ""}`,
      )}
    >
      <h1 class="unseen">{computed(() => state.value.strings.screens.toy)}</h1>
      <div class="screen centred answer" />
      <div class="screen scenery" />
      <FindCard hunt={hunt.shown} state={state} />
    </div>,
    lifetime,
  );
  const scenery = elementOf(element, ".scenery");
  const sounds = new ToySounds(context);
  const trails = look === "pictures" ? new Trails(scenery, context) : undefined;
  const meadow = look === "pictures" ? new Meadow(scenery, context) : undefined;
  const echoes = look === "flashcards" ? new Echoes(scenery, lifetime) : undefined;
  const doodles = new Doodles(sounds, trails, (place, step) =>
    mark(place, state.value.keyTable.get(keyAt({ x: step / STRINGS, y: 0.3 }))),
  );
  const answer = new Answer(elementOf(element, ".answer"), look, context, meadow);

  function mark(place: KeyPlace, row: KeyRow | undefined): void {
    if (row) echoes?.add(place, coloursFor(row.colour, look, state.value.isCalm));
  }

  let latest: Press | undefined;
  const due = signal<Press>();
  const slower = new Pacer(
    { now: () => performance.now(), after: (delayMs, run) => after(lifetime, delayMs, run) },
    () => {
      const isPhotoInPlay = look === "pictures" && [answer.press, latest].some(hasPhoto);
      return trails?.isShowing || answer.hasJustTravelled || isPhotoInPlay ? SLOWER_GAP_MS : 0;
    },
  );
  const offerLatest = (): void => void (due.value = latest);
  paced(due).subscribe((press) => press && answer.show(press, trails?.isShowing ?? false));

  function play(code: string, place: KeyPlace): void {
    const row = rowFor(state.value.keyTable, code);
    sounds.playKey(row);
    const press = { turn: (latest?.turn ?? 0) + 1, row };
    latest = press;
    slower.request(offerLatest);
    // For a press that must wait its turn, the flower is the first sign.
    if (answer.press === press) after(lifetime, FOLLOW_MS, () => meadow?.sow(press));
    else meadow?.sow(press);
    mark(place, row);
    hunt.hear(row);
  }

  return (input: Input) => {
    if (isPressed(input)) {
      const code =
        input.type === "button"
          ? (BUTTON_KEYS[Number(input.code.slice("Button".length))] ?? input.code)
          : input.code;
      play(code, echoPlaceOf(code));
    } else if (input.type === "pointer" && input.phase === "down") {
      const dweller = meadow?.touch(input);
      if (dweller) sounds.playKey(dweller);
      else play(keyAt(input), input);
    }
    doodles.hear(input);
  };
}
