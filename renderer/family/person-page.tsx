import { ImagePlus, Keyboard as KeyboardIcon, Trash2 } from "lucide";
import type { JSX } from "preact";
import { rowsOf } from "#app/settings";
import { keyTableOf, pictureNameOf } from "#app/keys";
import type { Channel } from "../sound/mixer";
import { Icon } from "../ui/icon";
import { ToyPicture } from "../keys/toy-picture";
import { Action } from "../ui/action";
import { Part, TextField } from "./fields";
import { Framer } from "./framer";
import { Keyboard } from "./keyboard";
import { legendOf } from "./keyboard-layout";
import { editFamily, type PersonProps } from "./page-props";
import { PictureButtons } from "./picture-buttons";
import { SoundButtons } from "./sound-buttons";

/** One person's picture, name, key and voice. */
export function PersonPage(props: PersonProps & { readonly speaker: Channel }): JSX.Element {
  const { state, person, show } = props;
  const { id, word, code, picture, framing } = person;
  const { keys } = state.strings;
  const isPhoto = picture !== undefined && !pictureNameOf(picture) && !state.family.missing.includes(picture);
  return (
    <div class="person-page" data-person={id}>
      {isPhoto ? (
        <Framer
          key={picture}
          strings={state.strings}
          file={picture}
          framing={framing}
          onFrame={(next) => void editFamily(props, { type: "frame", id, framing: next })}
        />
      ) : (
        <div class="person-photo">
          {picture && pictureNameOf(picture) ? <ToyPicture name={picture} /> : <Icon icon={ImagePlus} />}
        </div>
      )}
      <div class="parts">
        <Part label={keys.name}>
          <TextField
            label={keys.name}
            value={word ?? ""}
            onText={(text) => void editFamily(props, { type: "name", id, word: text })}
          />
        </Part>
        <Part label={keys.key}>
          {code && <span class="key-cap">{legendOf(code, state)}</span>}
          <Action icon={KeyboardIcon} label={keys.chooseKey} onPress={() => show({ page: "move", id })} />
        </Part>
        <Part label={keys.picture}>
          <PictureButtons {...props} />
        </Part>
        <Part label={keys.sound}>
          <SoundButtons {...props} />
        </Part>
        <div class="buttons remove-person">
          <Action
            icon={Trash2}
            label={keys.remove}
            isExit
            onPress={() => editFamily(props, { type: "remove", id })}
          />
        </div>
      </div>
    </div>
  );
}

/** The next key that is pressed or clicked becomes this person's. */
export function MovePage(props: PersonProps): JSX.Element {
  const {
    state,
    person: { id, code },
    show,
  } = props;
  function moveTo(chosen: string): void {
    void editFamily(props, { type: "move", id, code: chosen });
    show({ page: "family", cameFrom: id });
  }
  return (
    <div class="keyboard-case" data-takes-keys="keyPicker">
      <Keyboard
        state={state}
        own={keyTableOf(rowsOf(state.settings))}
        selected={code ?? "Space"}
        onSelect={moveTo}
      />
    </div>
  );
}
