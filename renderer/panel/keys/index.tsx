import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Child } from "#app/settings";
import type { AppState } from "../../app-state";
import { afterCopying, chooseMedia } from "../../media/choose-media";
import type { TabProps } from "../tab-props";
import { afterAsking, unsavedKeys } from "./unsaved";

export { KeysTab as FamilyTab } from "./keys-tab";

/** The panel then opens on the family's tab. */
export function hasUnsavedWork(_state: AppState): boolean {
  return unsavedKeys.peek() !== undefined;
}

/** Runs `leave` once nothing would be lost by leaving the tab or the panel. */
export function beforeLeaving(props: TabProps, leave: () => void): void {
  afterCopying(() => afterAsking(props, leave));
}

/** Gives a child a photo for a face. */
export function ChildPhotoButton({
  state: { strings },
  services,
  update,
  child,
}: TabProps & { readonly child: Child }): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const onCopy = (face: string): void =>
    update({
      children: services.state.value.settings.children.map((each) =>
        each.id === child.id ? { ...each, face } : each,
      ),
    });
  return (
    <>
      <button
        type="button"
        class="button"
        data-exit
        onClick={() => chooseMedia(services.bridge, strings, "picture", { onCopy, onProblem: setProblem })}
      >
        {strings.children.photo}
      </button>
      {problem && (
        <p class="message bad" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
