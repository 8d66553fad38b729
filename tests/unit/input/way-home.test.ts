import fc from "fast-check";
import { expect, test } from "vitest";
import { stepHouse, UNTOUCHED_HOUSE, type HouseEvent } from "#app/input";

/** `*a` is a press on the house, `+a` one elsewhere, `-a` a release, and a number a wait in milliseconds. */
function goesHome(script: string) {
  let [house, nowMs] = [UNTOUCHED_HOUSE, 0];
  return script.split(" ").some((word) => {
    const [sign, id] = [word[0], word.slice(1)];
    nowMs += /\d/.test(sign) ? Number(word) : 0;
    const press: HouseEvent = { type: sign === "-" ? "up" : "down", id, isOnHouse: sign === "*" };
    house = stepHouse(house, /\d/.test(sign) ? { type: "tick" } : press, nowMs);
    return house.isDone;
  });
}

test.for([
  ["one tap", "*a 200 -a 5000"],
  ["a double click", "*a 90 -a 90 *a 90 -a 5000"],
  ["taps far apart", "*a -a 1600 *a -a 1600 *a -a"],
  ["taps with play between them", "*a -a *a -a +KeyQ -KeyQ *a -a"],
  ["a palm that lands on the house first", "*a +b +c 3000"],
  ["a palm that lands on the house last", "+b +c *a 3000"],
  ["four fingers on the house", "*a *b *c *d 3000"],
  ["the two keys, let go early", "+Escape +Backspace 1900 -Escape 3000"],
  ["the two keys under an arm", "+Escape +KeyQ +Backspace 3000"],
])("%s does not lead home", ([, script]) => expect(goesHome(script)).toBe(false));

test.for([
  ["a hold of a second", "*a 1000"],
  ["three slow taps", "*a 300 -a 1400 *a 300 -a 1400 *a"],
  ["a hold while the other hand rests on the screen, and then lifts", "+b *a 500 -b 500"],
  ["Esc and Backspace for two seconds", "+Escape +Backspace 2000"],
  ["the two keys, once a third has come up", "+Escape +KeyQ +Backspace -KeyQ 2000"],
  ["a gamepad's Start", "+Button9 2000"],
])("%s leads home", ([, script]) => expect(goesHome(script)).toBe(true));

test("no run of slaps leads home, wherever their fingers land and however long they stay", () => {
  const slap = fc
    .tuple(fc.array(fc.constantFrom("*", "+"), { minLength: 3, maxLength: 5 }), fc.nat(3000))
    .map(([signs, heldMs]) => {
      const fingers = signs.map((_, at) => `f${at}`);
      return [...fingers.map((id, at) => signs[at] + id), heldMs, ...fingers.map((id) => `-${id}`)].join(" ");
    });
  fc.assert(
    fc.property(fc.array(slap, { minLength: 1 }), (slaps) => {
      expect(goesHome(slaps.join(" 100 "))).toBe(false);
    }),
    { seed: 1 },
  );
});
