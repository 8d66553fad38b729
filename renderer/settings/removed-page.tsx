import { ArchiveRestore, Trash2, Volume2 } from "lucide";
import type { JSX } from "preact";
import { idOfRemoved, KEPT_DAYS, MAX_CHILDREN, type Removed } from "#app/settings";
import { framedPicture } from "#app/keys";
import { useStartingFocus } from "../ui/focus";
import { Icon } from "../ui/icon";
import { ToyPicture } from "../keys/toy-picture";
import { usualKeys } from "../family";
import { Action } from "../ui/action";
import type { TabProps } from "../services/tab-props";

/** The children, people, photos and voices that can still be brought back. */
export function RemovedPage({ state, services: { bridge }, confirm }: TabProps): JSX.Element {
  const { removed, strings, settings } = state;
  const words = strings.undo;
  const askToDelete = (entries: readonly Removed[]): void =>
    confirm({
      question: words.deleteQuestion,
      yes: words.deleteNow,
      no: strings.panel.cancel,
      onYes: () => void bridge.deleteRemoved(entries.map(idOfRemoved)),
    });

  function renderEntry(entry: Removed): JSX.Element {
    const id = idOfRemoved(entry);
    const isChild = "child" in entry;
    const name = isChild ? entry.child.name : entry.person.word;
    const picture = framedPicture(
      isChild ? { picture: entry.child.face, framing: entry.child.framing } : entry.person,
    );
    const hasRoom =
      !isChild ||
      settings.children.length < MAX_CHILDREN ||
      settings.children.some((child) => child.id === entry.child.id);
    return (
      <li class="person" key={id} aria-label={name}>
        <div class="person-photo">{picture ? <ToyPicture name={picture} /> : <Icon icon={Volume2} />}</div>
        <bdi>{name}</bdi>
        <div class="buttons">
          <Action
            icon={ArchiveRestore}
            label={words.bringBack}
            onPress={hasRoom && (() => bridge.bringBack({ id, usual: usualKeys(state) }))}
          />
          <Action icon={Trash2} label={words.deleteNow} isIconOnly onPress={() => askToDelete([entry])} />
        </div>
      </li>
    );
  }

  return (
    <div class="family-tab removed-page" ref={useStartingFocus(removed.length)}>
      <ul class="people">{removed.map(renderEntry)}</ul>
      <div class="buttons family-footer">
        <p class="help">{words.keptFor(KEPT_DAYS)}</p>
        <Action icon={Trash2} label={words.deleteAll} onPress={() => askToDelete(removed)} />
      </div>
    </div>
  );
}
