import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Pacer, REPAINT_GAP_MS } from "#app/flash";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const newPacer = () =>
  new Pacer(
    { now: () => Date.now(), after: (delayMs, run) => setTimeout(run, delayMs) },
    () => REPAINT_GAP_MS,
  );

test("a painter that throws does not stop later ones", () => {
  const pacer = newPacer();
  const paint = vi.fn<() => void>();
  expect(() => pacer.request(() => JSON.parse("{"))).toThrow(SyntaxError);
  pacer.request(paint);
  vi.runAllTimers();
  expect(paint).toHaveBeenCalledOnce();
});

test("a painter that throws does not stop the rest of its batch", () => {
  const pacer = newPacer();
  const paint = vi.fn<() => void>();
  for (const painter of [() => {}, () => JSON.parse("{"), paint]) pacer.request(painter);
  expect(() => vi.runAllTimers()).toThrow(SyntaxError);
  expect(paint).toHaveBeenCalledOnce();
});

test("a lone request paints at once, with whatever it requests in turn", () => {
  const pacer = newPacer();
  const inner = vi.fn<() => void>();
  pacer.request(() => pacer.request(inner));
  expect(inner).toHaveBeenCalledOnce();
});

test("whatever the rhythm, paints are 250 ms apart and the last shows the last key within 250 ms", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(400), { minLength: 1 }), (gaps) => {
      const pacer = newPacer();
      const paints: { atMs: number; key: number }[] = [];
      let key = 0;
      const paint = () => void paints.push({ atMs: Date.now(), key });
      for (const gap of gaps) {
        vi.advanceTimersByTime(gap);
        key++;
        pacer.request(paint);
      }
      vi.advanceTimersByTime(250);
      expect(paints.at(-1)!.key).toBe(gaps.length);
      expect(paints.slice(1).filter(({ atMs }, index) => atMs - paints[index].atMs < 250)).toEqual([]);
    }),
  );
});
