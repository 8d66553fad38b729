import type { FamilyState } from "#app/bridge";
import type { TabProps } from "../tab-props";
import { familyOf } from "./page-props";

/** Saves, after asking if that would cost saved keys which the draft did not start from. */
export function saveFamily({ services, confirm }: TabProps, onSaved?: () => void): void {
  const state = services.state.peek();
  const { keys, panel } = state.strings;
  const save = (): void => void services.bridge.saveFamily().then((isSaved) => isSaved && onSaved?.());
  if (!familyOf(state).replacesSavedKeys) return save();
  confirm({ question: keys.replaceQuestion, yes: keys.replace, no: panel.cancel, onYes: save });
}

function askAboutDraft(props: TabProps, leave: () => void): void {
  const { keys } = props.state.strings;
  props.confirm({
    question: keys.unsaved,
    no: keys.keepEditing,
    yes: keys.discard,
    onYes: () => void props.services.bridge.discardFamily().then(leave),
    better: { label: keys.saveChanges, onPress: () => saveFamily(props, leave) },
  });
}

/**
 * Runs `leave` once nothing would be lost by leaving the tab or the panel. A parent who has been told that
 * the disk is full may leave: main tries again when Playpen quits.
 */
export function beforeLeaving(props: TabProps, leave: () => void): void {
  const { state, bridge } = props.services;
  // A slap may close the panel during any wait, and must not be followed by Hide or Quit.
  function ifStillThere(): void {
    if (state.peek().isPanelOpen) leave();
  }

  const before = familyOf(state.peek());
  if (!before.recording && before.progress === undefined)
    return before.status === "unsaved" ? askAboutDraft(props, ifStillThere) : leave();

  const problemsIn = ({ news }: FamilyState): number => news?.problems.length ?? 0;
  void bridge.finishFamilyJobs().then((after) => {
    const hasMoreToRead = problemsIn(after) > problemsIn(before) || (after.hasOffer && !before.hasOffer);
    if (hasMoreToRead) return;
    if (after.status === "unsaved") askAboutDraft(props, ifStillThere);
    else ifStillThere();
  });
}
