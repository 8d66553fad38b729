/* What the tab has to tell the parent. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { FamilyNews } from "#app/bridge";
import { describeTableProblem, type Strings } from "#app/i18n";
import type { AppState } from "../state/app-state";
import { useLifetime } from "../ui/lifetime";
import { legendOf } from "./keyboard-layout";

export const isBad = (news: FamilyNews): boolean =>
  news.kind === "microphone" || ("problems" in news && news.problems.length > 0);

export function linesOf(news: FamilyNews, strings: Strings): string[] {
  const { keys } = strings;
  if (news.kind === "microphone") return [keys[news.problem]];
  if (news.kind === "alreadyHere") return [keys.alreadyHere];
  const details = news.problems.map((problem) => describeTableProblem(problem, strings));
  if (news.kind === "exported")
    return [details.length > 0 ? keys.notSaved(news.file) : keys.saved(news.file), ...details];
  const namesItsFile = news.problems.every((problem) => "line" in problem && problem.line === 0);
  return news.file === undefined || namesItsFile ? details : [keys.refused(news.file), ...details];
}

export function Alert({ lines }: { readonly lines: readonly string[] }): JSX.Element | null {
  const alert = useRef<HTMLDivElement>(null);
  useLifetime(() => alert.current?.scrollIntoView({ block: "nearest" }), [lines[0]]);
  if (lines.length === 0) return null;
  return (
    <div class="message bad family-alert" role="alert" ref={alert}>
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}

/** Names whoever has lost their photo or voice. The panel shows it on every tab. */
export function FamilyNotices({ state }: { readonly state: AppState }): JSX.Element {
  const { strings, settings, language } = state;
  const { missing } = state.family;
  const people = [
    ...state.settings.people.map(({ word, code, picture, sound }) => ({
      name: word ?? (code ? legendOf(code, state) : "?"),
      picture,
      sound,
    })),
    ...settings.children.map(({ name, face }, index) => ({
      name: name || strings.children.unnamed(index + 1),
      picture: face,
      sound: undefined,
    })),
  ];
  const lineAbout = (kind: "picture" | "sound", say: (names: string) => string): string[] => {
    const names = people.filter((person) => missing.includes(person[kind] ?? "")).map(({ name }) => name);
    return names.length > 0 ? [say(new Intl.ListFormat(language).format(names))] : [];
  };
  return (
    <Alert
      lines={[
        ...lineAbout("picture", strings.keys.missingPhotos),
        ...lineAbout("sound", strings.keys.missingVoices),
      ]}
    />
  );
}
