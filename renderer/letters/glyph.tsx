import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { scriptOf } from "#app/base";
import { useLifetime } from "../ui/lifetime";

/** In hundredths of the square. Arabic letters are drawn small for their font size. */
const FONT_SIZE = { usual: 88, arabic: 104 };
const MOST_INK = 76;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** One letter in the middle of a square, measured by its ink, so that the dots of Ё and the tail of م stay inside. */
export function Glyph({ text }: { readonly text: string }): JSX.Element {
  const [, setFontsLoaded] = useState(0);
  useLifetime((signal) => {
    document.fonts.addEventListener("loadingdone", () => setFontsLoaded((count) => count + 1), { signal });
  }, []);
  if (!ruler) throw new Error("Letters has no canvas to measure with");
  const size = FONT_SIZE[scriptOf(text) === "Arab" ? "arabic" : "usual"];
  ruler.font = `700 ${size}px Andika, system-ui`;
  const {
    actualBoundingBoxLeft: left,
    actualBoundingBoxRight: right,
    actualBoundingBoxAscent: above,
    actualBoundingBoxDescent: below,
  } = ruler.measureText(text);
  const scale = Math.min(1, MOST_INK / Math.max(left + right, above + below));
  return (
    <svg class="glyph" viewBox="-50 -50 100 100" aria-hidden="true">
      <text transform={`scale(${scale})`} x={(left - right) / 2} y={(above - below) / 2} font-size={size}>
        {text}
      </text>
    </svg>
  );
}
