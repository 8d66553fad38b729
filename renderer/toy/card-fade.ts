import { TIMINGS } from "#app/toy";
import { penOf } from "../keys/pictures/canvas";

/**
 * In calm mode one card dissolves into the next, so that no pixel changes twice. This lays a copy of the card over it,
 * and lets the copy fade. Call the result once the next card is drawn.
 */
export function fadeOutCard(card: HTMLElement): () => void {
  const face = card.querySelector(".key-face");
  if (face) {
    const copy = face.cloneNode(true) as HTMLElement;
    const pictures = face.querySelectorAll("canvas");
    copy.querySelectorAll("canvas").forEach((canvas, index) => {
      const picture = pictures[index];
      if (picture?.width) penOf(canvas).drawImage(picture, 0, 0);
    });
    copy.classList.add("leaving");
    copy.ariaHidden = "true";
    card.after(copy);
    copy.animate({ opacity: [1, 0] }, TIMINGS.calmFadeMs).onfinish = () => copy.remove();
  }
  // The copy's frame hides the new picture at first, so only what has no frame over it must fade in.
  const parts = face?.querySelector(".picture-frame") ? ".figures > :not(.picture-frame)" : ".figures > *";
  return () => {
    for (const part of card.querySelectorAll(parts)) part.animate({ opacity: [0, 1] }, TIMINGS.calmFadeMs);
    // The style sheet eases the sky from one card's colour to the next, but the first card has none before it.
    if (!face)
      card.firstElementChild?.animate([{ backgroundColor: "transparent", offset: 0 }], TIMINGS.calmFadeMs);
  };
}
