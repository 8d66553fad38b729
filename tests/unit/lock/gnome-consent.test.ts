import { expect, test } from "vitest";
import { GnomeConsent } from "../../../main/systems/linux/wayland/gnome-consent";

function consentWith(stored?: string) {
  const store = { stored, read: () => store.stored, forget: () => (store.stored = undefined) };
  return { store, consent: new GnomeConsent(store) };
}

const ALT_DOWN = { type: "rawKeyDown", key: "Alt" } as const;
const ALT_TAB = { type: "rawKeyDown", key: "Tab" } as const;

test("neither the prompt taking the focus nor ordinary keys are an answer", () => {
  const { consent } = consentWith();
  consent.sawInput({ type: "rawKeyDown", key: "Tab" });
  consent.sawInput(ALT_DOWN);
  consent.sawInput({ type: "keyUp", key: "Alt" });
  consent.sawInput(ALT_TAB);
  consent.lostFocus();
  consent.checkStore();
  expect(consent.answer).toBeUndefined();
});

test("Alt+Tab that arrives is consent, and Alt+Tab that takes the focus is a refusal", () => {
  const [allowed, denied] = [consentWith().consent, consentWith().consent];
  for (const consent of [allowed, denied]) consent.sawInput(ALT_DOWN);
  allowed.sawInput(ALT_TAB);
  denied.sawInput({ type: "keyUp", key: "Alt" });
  denied.sawInput({ type: "mouseLeave" });
  for (const consent of [allowed, denied]) consent.lostFocus();
  expect([allowed.answer, denied.answer]).toEqual(["granted", "refused"]);
});

test("a stored refusal stands until it is forgotten, and then the new answer is read", () => {
  const { consent, store } = consentWith("refused");
  consent.sawInput(ALT_DOWN);
  consent.sawInput(ALT_TAB);
  expect(consent.answer).toBe("refused");
  consent.forget();
  consent.checkStore();
  expect(consent.answer).toBeUndefined();
  store.stored = "granted";
  consent.checkStore();
  expect(consent.answer).toBe("granted");
});
