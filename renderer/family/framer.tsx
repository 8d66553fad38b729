import { useSignal } from "@preact/signals";
import { ZoomIn } from "lucide";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Strings } from "#app/i18n";
import { MAX_ZOOM, reframed, squareOf, usualFraming, type Framing, type PhotoShape } from "#app/keys";
import { loadPhoto, shapeOf } from "../keys/pictures/load-photo";
import { ARROW_KEYS } from "../ui/focus";
import { Icon } from "../ui/icon";
import { onEnd, useLifetime } from "../ui/lifetime";

/** An arrow key moves the photo by this share of the frame. */
const KEY_STEP = 0.05;
/** Each step of the slider zooms by the same factor. */
const ZOOM_STEPS = 30;

interface Props {
  readonly strings: Strings;
  /** The file name of our copy. Give the component this as its `key` too. */
  readonly file: string;
  readonly framing: Framing | undefined;
  readonly onFrame: (framing: Framing) => void;
}

function draw(canvas: HTMLCanvasElement, bitmap: ImageBitmap, shape: PhotoShape, framing: Framing): void {
  const { left, top, side } = squareOf(shape, framing);
  canvas.width = canvas.height = Math.ceil(canvas.offsetWidth * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, left, top, side, side, 0, 0, canvas.width, canvas.height);
}

/** A photo in its frame, to be moved and zoomed by pointer or by keyboard. */
export function Framer({ strings: { keys }, file, framing: stored, onFrame }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [photo, setPhoto] = useState<{ bitmap: ImageBitmap; shape: PhotoShape }>();
  // Kept here as well as in main, so that each small move builds on the last without waiting for a snapshot.
  const moved = useSignal(stored);
  const framing = moved.value ?? (photo && usualFraming(photo.shape));
  const grabbedAt = useRef<{ x: number; y: number }>(undefined);

  useLifetime((lifetime) => {
    function onLoad(bitmap: ImageBitmap): void {
      if (!lifetime.aborted) setPhoto({ bitmap, shape: shapeOf(bitmap) });
      onEnd(lifetime, () => bitmap.close());
    }
    // The panel names a missing photo, and the frame stays empty.
    loadPhoto(file).then(onLoad, () => {});
  }, []);
  useLifetime(() => {
    if (canvas.current && photo && framing) draw(canvas.current, photo.bitmap, photo.shape, framing);
  }, [photo, moved.value]);

  function change(how: Parameters<typeof reframed>[2], isFinal = true): void {
    if (!photo) return;
    moved.value = reframed(photo.shape, moved.peek() ?? usualFraming(photo.shape), how);
    if (isFinal) onFrame(moved.value);
  }

  function onPointerDown({ x, y, pointerId }: PointerEvent): void {
    canvas.current?.setPointerCapture(pointerId);
    grabbedAt.current = { x, y };
  }

  function onPointerMove({ x, y }: PointerEvent): void {
    const [from, sidePx] = [grabbedAt.current, canvas.current?.offsetWidth];
    if (!from || !sidePx) return;
    grabbedAt.current = { x, y };
    change({ right: (x - from.x) / sidePx, down: (y - from.y) / sidePx }, false);
  }

  function onLetGo(): void {
    grabbedAt.current = undefined;
    if (moved.value) onFrame(moved.value);
  }

  const zoomStep = Math.round((ZOOM_STEPS * Math.log(framing?.zoom ?? 1)) / Math.log(MAX_ZOOM));
  const zoomTo = (step: number): void => change({ zoom: MAX_ZOOM ** (step / ZOOM_STEPS) });

  function onKeyDown(event: KeyboardEvent): void {
    const direction = ARROW_KEYS[event.code];
    if (!direction) return;
    event.preventDefault();
    change({ right: direction[0] * KEY_STEP, down: direction[1] * KEY_STEP });
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    zoomTo(zoomStep - Math.sign(event.deltaY));
  }

  return (
    <div class="framer">
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label={keys.frameHelp}
        data-home
        {...{ onPointerDown, onPointerMove, onKeyDown, onWheel }}
        onPointerUp={onPointerMove}
        onLostPointerCapture={onLetGo}
      />
      <label>
        <Icon icon={ZoomIn} />
        <input
          type="range"
          aria-label={keys.zoom}
          max={ZOOM_STEPS}
          value={zoomStep}
          onInput={({ currentTarget }) => zoomTo(currentTarget.valueAsNumber)}
        />
      </label>
    </div>
  );
}
