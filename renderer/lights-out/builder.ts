import { batch, type Signal } from "@preact/signals";
import {
  changeDraft,
  darkDraft,
  draftOf,
  eraseDraft,
  giveDraft,
  pressDraft,
  receiveGift,
  ruleOf,
  sizeOf,
  undoDraft,
  type Cell,
  type Progress,
  type Puzzle,
} from "#app/lights-out";
import { randomSeed } from "#app/base";
import type { ActivityContext } from "../activity/activity";
import { receiversOf } from "./children";
import { SAVED_PUZZLE } from "./saved";
import type { Sounds } from "./sounds";
import { mapPage, type HouseChoice, type Page } from "./view";

const choiceOf = ({ grid, strategy }: Puzzle): HouseChoice => ({ ...sizeOf(grid), rule: ruleOf(strategy) });

/** The actions of building a puzzle and giving it away. They act on the current state, never on the delayed view. */
export class Builder {
  readonly #progress: Signal<Progress>;
  readonly #page: Signal<Page>;
  readonly #sounds: Sounds;
  readonly #context: ActivityContext;

  constructor(progress: Signal<Progress>, page: Signal<Page>, sounds: Sounds, context: ActivityContext) {
    this.#progress = progress;
    this.#page = page;
    this.#sounds = sounds;
    this.#context = context;
  }

  press(cell: Cell): void {
    const draft = this.#draft;
    if (draft.grid[cell.row]?.[cell.column] === undefined) return;
    this.#sounds.press(cell, draft.grid);
    this.#progress.value = changeDraft(this.#progress.value, pressDraft(draft, cell));
  }

  erase(): void {
    this.#stepBack(eraseDraft(this.#progress.value));
  }

  undo(): void {
    if (this.#page.value.kind === "build") this.#stepBack(undoDraft(this.#progress.value));
  }

  openChoices(): void {
    this.#page.value = { kind: "chooseDraft", choice: choiceOf(this.#draft) };
  }

  choose(change: (choice: HouseChoice) => Partial<HouseChoice>): void {
    const page = this.#page.value;
    if (page.kind === "chooseDraft")
      this.#page.value = { ...page, choice: { ...page.choice, ...change(page.choice) } };
  }

  /** Another size or rule starts a dark house. With the same ones, what was built stays. */
  confirmChoice(): void {
    const page = this.#page.value;
    if (page.kind !== "chooseDraft") return;
    const { rows, columns, rule } = choiceOf(this.#draft);
    const { choice } = page;
    batch(() => {
      if (choice.rows !== rows || choice.columns !== columns || choice.rule !== rule)
        this.#progress.value = changeDraft(this.#progress.value, darkDraft(choice, randomSeed(Math.random)));
      this.#page.value = { kind: "build" };
    });
  }

  /** Asks who the puzzle is for. If no brother or sister has this game, it goes to the builder's own map. */
  wrap(): void {
    const puzzle = this.#draft;
    if (this.#page.value.kind !== "build" || !puzzle.grid.flat().includes(true)) return;
    const state = this.#context.state.value;
    batch(() => {
      this.#page.value = { kind: "give", puzzle, givenTo: [] };
      if (receiversOf(state).length > 1) return;
      this.giveTo(state.child.id);
      this.#page.value = mapPage(this.#progress.value);
    });
  }

  /** Each child gets it once. The builder's house is dark again, and Undo brings the puzzle back. */
  giveTo(childId: string): void {
    const page = this.#page.value;
    if (page.kind !== "give" || page.givenTo.includes(childId)) return;
    const giverId = this.#context.state.value.child.id;
    const receive = (progress: Progress): Progress => receiveGift(progress, page.puzzle, giverId);
    batch(() => {
      if (childId === giverId) this.#progress.value = receive(this.#progress.value);
      else void this.#context.changeSavedOf(childId, SAVED_PUZZLE, receive);
      this.#progress.value = giveDraft(this.#progress.value, page.puzzle);
      this.#page.value = { ...page, givenTo: [...page.givenTo, childId] };
    });
    this.#sounds.gift();
  }

  get #draft(): Puzzle {
    return draftOf(this.#progress.value);
  }

  #stepBack(progress: Progress): void {
    if (progress === this.#progress.value) return;
    this.#sounds.step(false);
    this.#progress.value = progress;
  }
}
