import { ClipboardPaste, ImagePlus, Shapes, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PICTURE_NAMES, type PictureName } from "#app/pictures";
import { chooseMedia, pastePicture, type MediaTaker } from "../../media/choose-media";
import { ARROW_KEYS, moveFocus, useStartingFocus } from "../../ui/focus";
import { useLifetime } from "../../ui/lifetime";
import { ToyPicture } from "../../ui/toy-picture";
import { Action } from "./action";
import { complain } from "./message";
import type { PartProps } from "./part-props";

interface GalleryProps {
  readonly label: string;
  readonly nameOf: (picture: PictureName) => string;
  /** Without a picture if the parent backs out. */
  readonly onEnd: (picture?: string) => void;
}

function Gallery({ label, nameOf, onEnd }: GalleryProps): JSX.Element {
  const root = useStartingFocus();
  function onKeyDown(event: KeyboardEvent): void {
    // These keys are not meant for the picture of the keyboard.
    event.stopPropagation();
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

export function PictureButtons({
  state: { strings, book },
  services: { bridge },
  row,
  edit,
}: PartProps): JSX.Element {
  const { keys } = strings;
  /** The button that opened the gallery, while it is open. */
  const [opener, setOpener] = useState<Element | null>(null);

  const taker: MediaTaker = { onCopy: (picture) => edit({ picture }), onProblem: complain };
  const choose = (): void => chooseMedia(bridge, strings, "picture", taker);

  function onPaste({ clipboardData, target }: ClipboardEvent): void {
    const file = [...(clipboardData?.files ?? [])].find(
      ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name),
    );
    if (file) pastePicture(bridge, strings, file, taker);
    else if (!(target instanceof HTMLInputElement)) complain(keys.nothingToPaste);
  }
  useLifetime((signal) => addEventListener("paste", onPaste, { signal }), [row.code]);

  function endGallery(picture?: string): void {
    if (picture) edit({ picture });
    if (opener instanceof HTMLElement) opener.focus();
    setOpener(null);
  }

  return (
    <>
      <Action icon={ImagePlus} label={keys.choosePhoto} isExit onPress={choose} />
      <Action icon={ClipboardPaste} label={keys.paste} onPress={() => bridge.paste()} />
      <Action
        icon={Shapes}
        label={keys.toyPictures}
        isMain={!!opener}
        onPress={() => setOpener(opener ? null : document.activeElement)}
      />
      {opener && <Gallery label={keys.toyPictures} nameOf={(name) => book.names[name]} onEnd={endGallery} />}
      {row.picture && (
        <Action
          icon={Trash2}
          label={keys.removePicture}
          isIconOnly
          onPress={() => edit({ picture: undefined })}
        />
      )}
    </>
  );
}
