import { FolderOpen, ImagePlus, Keyboard, Pencil, Share2, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { coloursOfKey, framedPicture } from "#app/keys";
import type { Channel } from "../sound/mixer";
import { classes } from "../ui/dom";
import { Switch } from "../ui/fields";
import { Icon } from "../ui/icon";
import { useLifetime } from "../ui/lifetime";
import { ToyPicture } from "../keys/toy-picture";
import { Action } from "../ui/action";
import { TextField } from "./fields";
import { legendOf } from "./keyboard-layout";
import { editFamily, usualKeys, type PageProps, type PersonProps } from "./page-props";
import { VoiceButtons } from "./sound-buttons";

function Tile(props: PersonProps & { readonly speaker: Channel; readonly isHome: boolean }): JSX.Element {
  const { state, person, show, isHome } = props;
  const { keys } = state.strings;
  const { missing } = state.family;
  const { id, word, code } = person;
  const picture = missing.includes(person.picture ?? "") ? undefined : framedPicture(person);
  const row = state.settings.ownKeys.find((key) => key.code === code);
  const colours = row && coloursOfKey(row, "pictures", state);
  const legend = code ? legendOf(code, state) : "?";
  return (
    <li class="person" aria-label={word} data-person={id}>
      <button
        type="button"
        class="person-photo"
        aria-label={`${keys.change} ${word ?? ""}`.trim()}
        data-home={isHome || undefined}
        onClick={() => show({ page: "person", id })}
      >
        {picture ? <ToyPicture name={picture} /> : <Icon icon={ImagePlus} />}
        {!code && <span class="not-in-play">{keys.notInPlay}</span>}
        <span class="pencil">
          <Icon icon={Pencil} />
        </span>
      </button>
      <TextField
        label={keys.name}
        value={word ?? ""}
        onText={(text) => void editFamily(props, { type: "name", id, word: text })}
      />
      <div class="buttons">
        <button
          type="button"
          class={classes("key-cap", { named: legend.length > 1 })}
          style={{ backgroundColor: colours?.background, color: colours?.ink }}
          title={keys.chooseKey}
          aria-label={code ? `${keys.key} ${legend}` : keys.chooseKey}
          onClick={() => show({ page: "move", id })}
        >
          {legend}
        </button>
        <VoiceButtons {...props} isIconOnly />
      </div>
    </li>
  );
}

/** What acts on all the keys at once. */
function Footer({ state, services: { bridge }, update, show }: PageProps): JSX.Element {
  const { keys } = state.strings;
  const { progress } = state.family;
  const { ownKeys, people, useOwnKeys } = state.settings;
  const hasAny = ownKeys.length + people.length > 0;
  return (
    <div class="buttons family-footer">
      <Action icon={Keyboard} label={keys.keyboard} onPress={() => show({ page: "keyboard" })} />
      <Action
        icon={FolderOpen}
        label={keys.open}
        isExit
        onPress={
          progress === undefined &&
          (() => bridge.chooseFamilyFiles({ wanted: "table", usual: usualKeys(state) }))
        }
      />
      <Action
        icon={Share2}
        label={keys.save}
        isExit
        onPress={hasAny && progress === undefined && (() => bridge.exportFamily())}
      />
      <Action
        icon={Trash2}
        label={keys.clear}
        isExit
        onPress={(hasAny || progress !== undefined) && (() => bridge.clearFamily())}
      />
      {ownKeys.length > 0 && (
        <label>
          {keys.use}
          <Switch label={keys.use} value={useOwnKeys} onChange={(isOn) => update({ useOwnKeys: isOn })} />
        </label>
      )}
    </div>
  );
}

/** Everybody's photo, with their name under it. `cameFrom` is the id of the person whose page has just closed. */
export function FamilyPage(
  props: PageProps & { readonly speaker: Channel; readonly cameFrom: string | undefined },
): JSX.Element {
  const { state, cameFrom } = props;
  const { people } = state.settings;
  const list = useRef<HTMLUListElement>(null);
  const nameFields = (): HTMLInputElement[] => [...(list.current?.querySelectorAll("input") ?? [])];

  // The first new photo without a name takes the focus, unless the parent is typing another's already.
  const knownCount = useRef(people.length);
  useLifetime(() => {
    const fields = nameFields();
    if (!fields.some((field) => field.matches(":focus")))
      fields
        .slice(knownCount.current)
        .find(({ value }) => !value)
        ?.focus();
    knownCount.current = people.length;
  }, [people.length]);

  /** Enter goes to the next name that is empty. */
  function onKeyDown(event: KeyboardEvent): void {
    const fields = nameFields();
    const index = fields.findIndex((field) => field === event.target);
    if (event.key !== "Enter" || event.isComposing || index < 0) return;
    event.preventDefault();
    if (event.repeat) return;
    fields
      .slice(index + 1)
      .find(({ value }) => !value)
      ?.focus();
  }

  return (
    <>
      {people.length > 0 ? (
        <ul class="people" ref={list} onKeyDown={onKeyDown}>
          {people.map((person) => (
            <Tile key={person.id} {...props} person={person} isHome={person.id === cameFrom} />
          ))}
        </ul>
      ) : (
        <div class="no-people">
          <Icon icon={ImagePlus} />
          <p>{state.strings.keys.welcome}</p>
        </div>
      )}
      <Footer {...props} />
    </>
  );
}
