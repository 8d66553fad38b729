import "./child-card.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { starCount } from "#app/lights-out";
import type { Child } from "#app/settings";
import { SAVED_PUZZLE } from "../activities/lights-out/saved";
import { SAVED_TENNIS } from "../activities/tennis/saved";
import { chooseMedia } from "../media/choose-media";
import { loadSaved } from "../saved";
import { useLifetime } from "../ui/lifetime";
import { Portrait } from "../ui/portrait";
import { ToyPicture } from "../ui/toy-picture";
import type { TabProps } from "./tab-props";

export const FACES = ["bear", "fox", "panda", "frog", "lion", "owl"] as const;
const LONGEST_NAME = 30;

/** One child in the panel. `title` is their name, or what stands for it. */
export function ChildCard({
  child,
  title,
  state,
  services,
  update,
  confirm,
}: TabProps & { readonly child: Child; readonly title: string }): JSX.Element {
  const { bridge } = services;
  const { strings } = state;
  const words = strings.children;
  // The field keeps its own text, since main's copy is a key or two behind a quick typist.
  const [typedName, setTypedName] = useState(child.name ?? "");
  const [earned, setEarned] = useState({ stars: 0, best: 0 });
  const [problem, setProblem] = useState<string>();
  const childrenNow = (): readonly Child[] => services.state.value.settings.children;

  async function count(): Promise<void> {
    const puzzle = await loadSaved(bridge, { childId: child.id, activity: "lights-out" }, SAVED_PUZZLE);
    const { best } = await loadSaved(bridge, { childId: child.id, activity: "tennis" }, SAVED_TENNIS);
    setEarned({ stars: starCount(puzzle), best });
  }
  useLifetime(() => void count(), []);

  function change(patch: Partial<Child>): void {
    setProblem(undefined);
    update({ children: childrenNow().map((each) => (each.id === child.id ? { ...each, ...patch } : each)) });
  }

  const choosePhoto = (): void =>
    chooseMedia(bridge, strings, "picture", { onCopy: (face) => change({ face }), onProblem: setProblem });

  async function remove(): Promise<void> {
    await bridge.eraseProgress(child.id);
    update({ children: childrenNow().filter(({ id }) => id !== child.id) });
  }

  const ask = (question: string, yes: string, act: () => Promise<void>): void =>
    confirm({ question, yes, no: strings.panel.cancel, onYes: () => void act() });

  return (
    <div class="child-card" role="group" aria-label={title}>
      <Portrait child={child} />
      <div class="buttons">
        <input
          type="text"
          dir="auto"
          aria-label={words.name}
          placeholder={title}
          maxLength={LONGEST_NAME}
          value={typedName}
          onInput={({ currentTarget: { value } }) => {
            setTypedName(value);
            change({ name: value.trim() });
          }}
        />
        <div class="buttons" role="radiogroup" aria-label={words.face}>
          {FACES.map((face) => (
            <label class="chip">
              <input
                type="radio"
                name={`face-${child.id}`}
                aria-label={words.faces[face]}
                checked={child.face === `:${face}:`}
                onChange={() => change({ face: `:${face}:` })}
              />
              <ToyPicture name={face} />
            </label>
          ))}
        </div>
        <button type="button" class="button" data-exit onClick={choosePhoto}>
          {words.photo}
        </button>
      </div>
      <div class="buttons">
        <p class="help">
          {strings.puzzle.stars(earned.stars)} · {words.bestRally(earned.best)}
        </p>
        <button
          type="button"
          class="button"
          onClick={() =>
            ask(words.eraseQuestion(title), words.eraseYes, () => bridge.eraseProgress(child.id).then(count))
          }
        >
          {words.erase}
        </button>
        {state.settings.children.length > 1 && (
          <button
            type="button"
            class="button"
            onClick={() => ask(words.removeQuestion(title), words.remove, remove)}
          >
            {words.remove}
          </button>
        )}
        {problem && (
          <p class="message bad" role="alert">
            {problem}
          </p>
        )}
      </div>
    </div>
  );
}
