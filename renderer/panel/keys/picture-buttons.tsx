import { ClipboardPaste, ImagePlus, Shapes, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PICTURE_NAMES, type PictureName } from "#app/pictures";
import { chooseMedia } from "../../media/choose-media";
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

/** Each picture is a document to parse. All at once, they hold a slow computer up until the page seems hung. */
const LOADING_AT_ONCE = 6;

function Gallery({ label, nameOf, onEnd }: GalleryProps): JSX.Element {
  const root = useStartingFocus();
  const [loaded, setLoaded] = useState(0);
  const countLoaded = (): void => setLoaded((count) => count + 1);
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
    <div
      class="gallery"
      role="group"
      aria-label={label}
      ref={root}
      onKeyDown={onKeyDown}
      onLoadCapture={countLoaded}
    >
      {PICTURE_NAMES.map((name, index) => (
        <button type="button" aria-label={nameOf(name)} onClick={() => onEnd(`:${name}:`)}>
          {index < loaded + LOADING_AT_ONCE && <ToyPicture name={name} />}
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
  const { keys, tableProblems } = strings;
  /** The button that opened the gallery, while it is open. */
  const [opener, setOpener] = useState<Element | null>(null);

  async function choose(): Promise<void> {
    const chosen = await chooseMedia(bridge, strings, "picture");
    if (chosen && "name" in chosen) edit({ picture: chosen.name });
    else if (chosen) complain(chosen.problem);
  }

  async function onPaste({ clipboardData, target }: ClipboardEvent): Promise<void> {
    const file = [...(clipboardData?.files ?? [])].find(
      ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name),
    );
    if (!file) return target instanceof HTMLInputElement ? undefined : complain(keys.nothingToPaste);
    const added = await bridge.addPicture(new Uint8Array(await file.arrayBuffer()));
    if ("name" in added) edit({ picture: added.name });
    else complain(tableProblems.row[added.problem](file.name));
  }
  useLifetime((signal) => addEventListener("paste", (event) => void onPaste(event), { signal }), [row.code]);

  function endGallery(picture?: string): void {
    if (picture) edit({ picture });
    if (opener instanceof HTMLElement) opener.focus();
    setOpener(null);
  }

  return (
    <>
      <Action icon={ImagePlus} label={keys.choosePhoto} onPress={choose} />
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
