import "./corner.css";
import { Copy, Download, Images, Trash2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describeFileError } from "#app/i18n";
import type { Painting } from "#app/paint";
import type { Corner, CornerProps } from "../activity/corner";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { useLifetime } from "../ui/lifetime";
import { paintingIn, pictureOf } from "./draw-painting";
import { PhotoStamps } from "./photo-stamps";
import { Thumbnail } from "./thumbnail";

type PictureId = number | "easel";

const PICTURES_AT_ONCE = 12;
/** The longer side of a picture in the list and by itself, as a share of the window's. */
const SHOWN_SHARE = { small: 0.2, large: 0.55 };
/** The shorter side of a PNG is 2,000 pixels, which prints well on A4. */
const PNG_PIXELS_PER_UNIT = 2;

async function readPicture({ bridge, child }: CornerProps, id: PictureId): Promise<Painting | undefined> {
  return paintingIn(
    await (id === "easel" ? bridge.readEasel(child.id) : bridge.readWallPicture({ childId: child.id, id })),
  );
}

/** The page on the easel comes first, if there is anything on it. */
async function listPictures(props: CornerProps): Promise<{ ids: PictureId[]; isFull: boolean }> {
  const [{ ids, isFull }, easel] = await Promise.all([
    props.bridge.listWall(props.child.id),
    readPicture(props, "easel"),
  ]);
  return { ids: easel?.marks.length ? ["easel", ...ids] : [...ids], isFull };
}

function captionOf({ state }: CornerProps, id: PictureId): string {
  if (id === "easel") return state.strings.paint.onEasel;
  return new Intl.DateTimeFormat(state.language, { dateStyle: "medium" }).format(id);
}

/** Such as `Mia 2026-12-28 17-05`, in local time, so that the files sort by date. */
function fileNameOf({ state, child }: CornerProps, id: PictureId): string {
  const time = new Date(id === "easel" ? Date.now() : id);
  const local = new Date(time.getTime() - 60_000 * time.getTimezoneOffset()).toISOString();
  return `${child.name || state.strings.screens.paint} ${local.slice(0, 10)} ${local.slice(11, 16).replace(":", "-")}`;
}

interface PictureProps extends CornerProps {
  readonly id: PictureId;
}

function Frame({ share, ...props }: PictureProps & { readonly share: number }): JSX.Element {
  const { bridge, child, state, id } = props;
  const [picture, setPicture] = useState<OffscreenCanvas | "unreadable">();
  async function draw(lifetime: AbortSignal): Promise<void> {
    const painting = await readPicture(props, id);
    if (lifetime.aborted) return;
    const sidePx = share * Math.max(innerWidth, innerHeight) * devicePixelRatio;
    setPicture(
      painting ? await pictureOf(painting, sidePx, new PhotoStamps(bridge, child.id)) : "unreadable",
    );
  }
  useLifetime((lifetime) => void draw(lifetime), [id]);
  return (
    <span class="painting-frame" aria-busy={picture === undefined}>
      {picture === "unreadable" ? state.strings.paint.unreadable : picture && <Thumbnail picture={picture} />}
    </span>
  );
}

function OnePicture({
  onBack,
  onRemoved,
  ...props
}: PictureProps & { readonly onBack: () => void; readonly onRemoved: () => void }): JSX.Element {
  const { state, bridge, child, confirm, edit, id } = props;
  const words = state.strings.paint;
  const [message, setMessage] = useState<{ readonly text: string; readonly isBad: boolean }>();
  const fail = (say: (cause: string) => string, error: string): void =>
    setMessage({ text: say(describeFileError(error, state.strings)), isBad: true });

  async function withPng(use: (bytes: Uint8Array) => Promise<void>): Promise<void> {
    setMessage(undefined);
    const painting = await readPicture(props, id);
    if (!painting) return setMessage({ text: words.unreadable, isBad: true });
    const sidePx = PNG_PIXELS_PER_UNIT * Math.max(painting.width, painting.height);
    const canvas = await pictureOf(painting, sidePx, new PhotoStamps(bridge, child.id));
    await use(await (await canvas.convertToBlob({ type: "image/png" })).bytes());
  }

  async function copy(bytes: Uint8Array): Promise<void> {
    await bridge.copyPng(bytes);
    setMessage({ text: words.copied, isBad: false });
  }

  async function save(bytes: Uint8Array): Promise<void> {
    const outcome = await bridge.savePng({ title: words.save, name: fileNameOf(props, id), bytes });
    if (outcome?.error) fail(words.notSaved, outcome.error);
    else if (outcome) setMessage({ text: words.saved(outcome.file), isBad: false });
  }

  async function remove(): Promise<void> {
    const { error } = await bridge.removePainting({ childId: child.id, id });
    if (error) fail(words.notRemoved, error);
    else onRemoved();
  }

  const askToRemove = (): void =>
    confirm({
      question: words.removeQuestion,
      yes: words.remove,
      no: state.strings.panel.cancel,
      onYes: () => void edit(remove),
    });

  return (
    <>
      <div class="one-painting" ref={useStartingFocus()}>
        <Frame {...props} share={SHOWN_SHARE.large} />
        <div class="buttons">
          <p class="help">{captionOf(props, id)}</p>
          <button type="button" class="button primary" data-start onClick={() => void withPng(copy)}>
            <Icon icon={Copy} />
            {words.copy}
          </button>
          <button type="button" class="button" data-exit onClick={() => void withPng(save)}>
            <Icon icon={Download} />
            {words.save}
          </button>
          <button type="button" class="button" onClick={askToRemove}>
            <Icon icon={Trash2} />
            {words.remove}
          </button>
          <button type="button" class="button" onClick={onBack}>
            <Icon icon={Images} />
            {words.all}
          </button>
        </div>
      </div>
      {message && (
        <p class={message.isBad ? "message bad" : "message"} role={message.isBad ? "alert" : "status"}>
          {message.text}
        </p>
      )}
    </>
  );
}

function Pictures(props: CornerProps): JSX.Element {
  const words = props.state.strings.paint;
  const [list, setList] = useState<Awaited<ReturnType<typeof listPictures>>>();
  const [first, setFirst] = useState(0);
  const [opened, setOpened] = useState<PictureId>();
  /** Where the focus goes when the list comes back. */
  const [lastOpenedAt, setLastOpenedAt] = useState(0);
  const root = useStartingFocus(`${opened} ${first}`);
  async function openLatest(): Promise<void> {
    const found = await listPictures(props);
    setList(found);
    setOpened(found.ids[0]);
  }
  useLifetime(() => void openLatest(), [props.child.id]);
  // An empty list has no button of its own, so the focus goes to the way back.
  useLifetime(() => {
    if (list?.ids.length === 0) root.current?.parentElement?.querySelector("button")?.focus();
  }, [list]);
  if (!list) return <div aria-busy />;

  const { ids, isFull } = list;
  async function showWhatIsLeft(): Promise<void> {
    const left = await listPictures(props);
    setList(left);
    if (first >= left.ids.length) setFirst(Math.max(0, first - PICTURES_AT_ONCE));
    setOpened(undefined);
  }
  if (opened !== undefined)
    return (
      <OnePicture
        {...props}
        id={opened}
        onBack={() => setOpened(undefined)}
        onRemoved={() => void showWhatIsLeft()}
      />
    );

  function open(id: PictureId, at: number): void {
    setOpened(id);
    setLastOpenedAt(at);
  }
  function turnTo(next: number): void {
    setFirst(next);
    setLastOpenedAt(0);
  }
  return (
    <div ref={root}>
      {isFull && <p class="message bad">{words.full}</p>}
      {ids.length === 0 && <p class="help">{words.empty}</p>}
      <div class="paintings">
        {ids.slice(first, first + PICTURES_AT_ONCE).map((id, at) => (
          <button
            type="button"
            key={id}
            data-start={at === lastOpenedAt || undefined}
            onClick={() => open(id, at)}
          >
            <span class="unseen">{words.picture(first + at + 1)}</span>
            <Frame {...props} id={id} share={SHOWN_SHARE.small} />
            <span class="help">{captionOf(props, id)}</span>
          </button>
        ))}
      </div>
      <div class="buttons">
        {first > 0 && (
          <button type="button" class="button" onClick={() => turnTo(first - PICTURES_AT_ONCE)}>
            {words.newer}
          </button>
        )}
        {first + PICTURES_AT_ONCE < ids.length && (
          <button type="button" class="button" onClick={() => turnTo(first + PICTURES_AT_ONCE)}>
            {words.older}
          </button>
        )}
      </div>
    </div>
  );
}

function Latest({ onOpen, ...props }: CornerProps & { readonly onOpen: () => void }): JSX.Element | null {
  const [id, setId] = useState<PictureId>();
  useLifetime(() => void listPictures(props).then(({ ids }) => setId(ids[0])), [props.child.id]);
  if (id === undefined) return null;
  return (
    <button type="button" class="latest-painting" onClick={onOpen}>
      <span class="unseen">{props.state.strings.paint.see}</span>
      <Frame {...props} id={id} share={SHOWN_SHARE.small} />
    </button>
  );
}

export const corner: Corner = {
  Latest,
  async summary(props) {
    const { ids, isFull } = await listPictures(props);
    const words = props.state.strings.paint;
    return isFull ? words.full : words.count(ids.length);
  },
  page: { label: ({ strings }) => strings.paint.see, View: Pictures },
};
