import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AGES, type Child } from "#app/settings";
import { ArithmeticNotice } from "../../lock/arithmetic-notice";
import { Choice, Field } from "../../ui/fields";
import { ToyPicture } from "../../ui/toy-picture";
import { ChildPhotoButton } from "../keys";
import { titleOf, type SectionProps } from "./section-props";

export const FACES = ["bear", "fox", "panda", "frog", "lion", "owl"] as const;
const LONGEST_NAME = 30;

export function WhoSection(props: SectionProps): JSX.Element {
  const { child, state, services, confirm } = props;
  const { bridge } = services;
  const { strings, settings } = state;
  const words = strings.children;
  const title = titleOf(child, settings.children, strings);
  // The field keeps its own text, since main's copy is a key or two behind a quick typist.
  const [typedName, setTypedName] = useState(child.name ?? "");
  const change = (fields: Partial<Child>): void => void bridge.updateChild({ ...fields, id: child.id });
  const askingButton = (
    label: string,
    question: string,
    yes: string,
    act: (childId: string) => Promise<void>,
  ): JSX.Element => (
    <button
      type="button"
      class="button"
      onClick={() => confirm({ question, yes, no: strings.panel.cancel, onYes: () => void act(child.id) })}
    >
      {label}
    </button>
  );

  return (
    <>
      <Field label={words.name}>
        <input
          type="text"
          dir="auto"
          data-start
          aria-label={words.name}
          placeholder={title}
          maxLength={LONGEST_NAME}
          value={typedName}
          onInput={({ currentTarget: { value } }) => {
            setTypedName(value);
            change({ name: value.trim() });
          }}
        />
      </Field>
      <Choice
        label={words.age}
        help={words.ageHelp}
        options={AGES}
        nameOf={(age) => strings.welcome.players[age]}
        value={child.age}
        onChange={(age) => change({ age })}
      />
      <ArithmeticNotice {...props} />
      <Field label={words.face}>
        <div class="buttons" role="radiogroup" aria-label={words.face}>
          {FACES.map((face) => (
            <label class="chip face-chip">
              <input
                type="radio"
                name="face"
                aria-label={words.faces[face]}
                checked={child.face === `:${face}:`}
                onChange={() => change({ face: `:${face}:` })}
              />
              <ToyPicture name={face} />
            </label>
          ))}
        </div>
        <ChildPhotoButton {...props} />
      </Field>
      <div class="buttons last-resorts">
        {askingButton(words.erase, words.eraseQuestion(title), words.eraseYes, bridge.eraseProgress)}
        {settings.children.length > 1 &&
          askingButton(words.remove, words.removeQuestion(title), words.remove, bridge.removeChild)}
      </div>
    </>
  );
}
