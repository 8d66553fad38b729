import type { JSX } from "preact";
import { AGES, copiesOf, FACES, idOfRemoved, type Child } from "#app/settings";
import { ArithmeticNotice } from "../../lock/arithmetic-notice";
import { Choice, Field } from "../../ui/fields";
import { NameField } from "../../ui/name-field";
import { Portrait } from "../../keys/portrait";
import { ChildPhotoButton } from "../../family";
import { titleOf, type SectionProps } from "./section-props";

export function WhoSection(props: SectionProps): JSX.Element {
  const { child, state, services, confirm } = props;
  const { bridge } = services;
  const { strings, settings } = state;
  const words = strings.children;
  const title = titleOf(child, settings.children, strings);
  const oldPhoto = state.removed.find(
    (entry) => "child" in entry && entry.child.id === child.id && copiesOf(entry).length > 0,
  );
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
        <NameField
          label={words.name}
          placeholder={title}
          name={child.name}
          onName={(name) => change({ name })}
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
              <Portrait child={{ face: `:${face}:` }} />
            </label>
          ))}
          {oldPhoto && "child" in oldPhoto && (
            <label class="chip face-chip">
              <input
                type="radio"
                name="face"
                aria-label={strings.undo.bringBack}
                checked={false}
                onChange={() => void bridge.bringBack({ id: idOfRemoved(oldPhoto), usual: [] })}
              />
              <Portrait child={oldPhoto.child} />
            </label>
          )}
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
