import { ClipboardPaste, ImagePlus, Shapes, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PICTURE_NAMES, type PictureName } from "#app/keys";
import { ARROW_KEYS, moveFocus, useStartingFocus } from "../ui/focus";
import { ToyPicture } from "../keys/toy-picture";
import { Action } from "../ui/action";
import { editFamily, type PersonProps } from "./page-props";

interface GalleryProps {
  readonly label: string;
  readonly nameOf: (picture: PictureName) => string;
  /** Without a picture if the parent backs out. */
  readonly onEnd: (picture?: string) => void;
}

function Gallery({ label, nameOf, onEnd }: GalleryProps): JSX.Element {
  const root = useStartingFocus();
  function onKeyDown(event: KeyboardEvent): void {
    if (event.code === "Escape") onEnd();
    const direction = ARROW_KEYS[event.code];
    if (root.current && direction) {
      event.preventDefault();
      moveFocus(root.current, direction);
      document.activeElement?.scrollIntoView({ block: "nearest" });
    }
  }
  return (
    <div class="gallery" role="group" aria-label={label} ref={root} onKeyDown={onKeyDown}>
      {PICTURE_NAMES.map((name) => (
        <button type="button" aria-label={nameOf(name)} onClick={() => onEnd(`:${name}:`)}>
          <ToyPicture name={name} />
        </button>
      ))}
    </div>
  );
}

export function PictureButtons(props: PersonProps): JSX.Element {
  const {
    state: { strings, book },
    services: { bridge, pacer },
    person: { id, picture },
  } = props;
  const { keys } = strings;
  /** The button that opened the gallery, while it is open. */
  const [opener, setOpener] = useState<Element | null>(null);

  function toggleGallery(): void {
    const next = opener ? null : document.activeElement;
    pacer.request(() => setOpener(next));
  }

  function endGallery(chosen?: string): void {
    if (chosen) void editFamily(props, { type: "picture", id, picture: chosen });
    if (opener instanceof HTMLElement) opener.focus();
    pacer.request(() => setOpener(null));
  }

  return (
    <>
      <Action
        icon={ImagePlus}
        label={keys.choosePhoto}
        isExit
        onPress={() => bridge.choosePersonMedia({ id, kind: "picture" })}
      />
      <Action icon={ClipboardPaste} label={keys.paste} onPress={() => bridge.paste()} />
      <Action icon={Shapes} label={keys.toyPictures} isMain={!!opener} onPress={toggleGallery} />
      <Action
        icon={Trash2}
        label={keys.removePicture}
        isIconOnly
        onPress={picture !== undefined && (() => editFamily(props, { type: "picture", id }))}
      />
      {opener && <Gallery label={keys.toyPictures} nameOf={(name) => book.names[name]} onEnd={endGallery} />}
    </>
  );
}
