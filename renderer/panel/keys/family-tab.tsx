import { Check, ClipboardPaste, ImagePlus, LayoutGrid, Play, Plus, Replace, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rowsOf, type DraftPerson } from "#app/family";
import { pictureNameOf } from "#app/pictures";
import { isBlank } from "#app/toy";
import type { AppState } from "../../app-state";
import { useChannel } from "../../audio/use-channel";
import { onEnd, useLifetime } from "../../ui/lifetime";
import type { TabProps } from "../tab-props";
import { Action } from "./action";
import { FamilyPage } from "./family-page";
import { useIncomingPhotos } from "./incoming-photos";
import { KeyboardPage } from "./keyboard-page";
import { saveFamily } from "./leaving";
import { Alert, linesOf } from "./news";
import { editFamily, familyOf, usualKeys, type PageProps, type View } from "./page-props";
import { MovePage, PersonPage } from "./person-page";
import { RecordingMeter } from "./sound-buttons";
import { TryOut } from "./try-out";

function helpFor(state: AppState, view: View, person: DraftPerson | undefined): string | undefined {
  const { keys } = state.strings;
  if (view.page === "keyboard") return keys.help;
  if (view.page === "move") return keys.moveHelp;
  if (person) return person.picture && !pictureNameOf(person.picture) ? keys.frameHelp : undefined;
  if (familyOf(state).draft.people.some(({ code }) => !code)) return keys.needsKey;
  return state.settings.ownKeys.length > 0 && !state.settings.useOwnKeys ? keys.switchedOff : undefined;
}

/** What is going on, or else good news, or else `help`. */
function Status({
  state,
  help,
}: {
  readonly state: AppState;
  readonly help: string | undefined;
}): JSX.Element {
  const { recording, progress, news, status } = familyOf(state);
  if (recording) return <RecordingMeter state={state} recording={recording} />;
  if (progress !== undefined)
    return <progress aria-label={state.strings.keys.working} value={progress || undefined} />;
  const isGood = news?.problems.length === 0 && (status === "saved" || news.kind === "exported");
  return (
    <p class={isGood ? "message" : "help"} role="status">
      {isGood ? linesOf(news, state.strings) : help}
    </p>
  );
}

/** Asks what should become of a file that has been opened. It is part of the page, so it waits for a parent who is called away. */
function Offer({ state, services: { bridge } }: TabProps): JSX.Element {
  const { keys, panel } = state.strings;
  const root = useRef<HTMLDivElement>(null);
  useLifetime(() => root.current?.querySelector("button")?.focus(), []);
  return (
    <div class="buttons family-offer" role="group" aria-label={keys.offerQuestion} ref={root}>
      <p>{keys.offerQuestion}</p>
      <Action icon={Plus} label={keys.addToMine} isMain onPress={() => bridge.answerFamilyOffer("add")} />
      <Action
        icon={Replace}
        label={keys.replace}
        isExit
        onPress={() => bridge.answerFamilyOffer("replace")}
      />
      <Action icon={X} label={panel.cancel} onPress={() => bridge.answerFamilyOffer("cancel")} />
    </div>
  );
}

/** The tab only shows what main keeps, so nothing is lost with it. All that it holds is which page is open. */
export function FamilyTab(tabProps: TabProps): JSX.Element {
  const { state, services } = tabProps;
  const { bridge, pacer } = services;
  const { keys } = state.strings;
  const { draft, status, news, hasOffer, recording, progress } = familyOf(state);
  const [wanted, setView] = useState<View>({ page: "family" });
  const [isTrying, setIsTrying] = useState(false);
  const [complaint, complain] = useState<string>();
  const speaker = useChannel(services.mixer);
  const root = useRef<HTMLDivElement>(null);

  const person = draft.people.find(({ id }) => "id" in wanted && id === wanted.id);
  const view: View = "id" in wanted && !person ? { page: "family" } : wanted;
  function show(next: View): void {
    complain(undefined);
    pacer.request(() => setView(next));
  }
  const props: PageProps = { ...tabProps, show, complain };
  useIncomingPhotos(props, person?.id);
  useLifetime((lifetime) => onEnd(lifetime, () => void bridge.dismissFamilyNews()), []);
  // When a page or a button goes, the focus goes to the last control that is marked as its home.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body || root.current?.closest("[inert]")) return;
    [...(root.current?.querySelectorAll<HTMLElement>("[data-home]") ?? [])].at(-1)?.focus();
  });

  function goBack(): void {
    const isUnused = person && isBlank(person) && !recording && progress === undefined;
    if (isUnused) void editFamily(props, { type: "remove", id: person.id });
    show({ page: "family", cameFrom: person?.id });
  }

  const badNews = news?.problems.length ? linesOf(news, state.strings) : [];
  const canSave = status !== "saved" || recording !== undefined;
  return (
    <div class="family-tab" ref={root}>
      <div class="family-head">
        {view.page === "family" ? (
          <>
            <Action
              key="add"
              icon={ImagePlus}
              label={keys.addPhotos}
              isMain={draft.people.length === 0}
              isExit
              isHome
              onPress={() => bridge.choosePhotos(usualKeys(state))}
            />
            <Action icon={ClipboardPaste} label={keys.paste} isIconOnly onPress={() => bridge.paste()} />
          </>
        ) : (
          <Action key="back" icon={LayoutGrid} label={keys.allPhotos} isHome onPress={goBack} />
        )}
        <div class="family-status">
          <Status state={state} help={helpFor(state, view, person)} />
        </div>
        <Action
          icon={Play}
          label={keys.tryIt}
          onPress={!recording && (() => pacer.request(() => setIsTrying(true)))}
        />
        <span class="save">
          <Action
            icon={Check}
            label={keys.saveChanges}
            isMain
            onPress={canSave && (() => saveFamily(props))}
          />
        </span>
      </div>
      <Alert
        lines={[
          ...(status === "unwritable" ? [keys.notWritten] : []),
          ...badNews,
          ...(complaint ? [complaint] : []),
        ]}
      />
      {hasOffer && <Offer {...tabProps} />}
      {view.page === "family" && <FamilyPage {...props} speaker={speaker} cameFrom={view.cameFrom} />}
      {view.page === "keyboard" && <KeyboardPage {...props} />}
      {view.page === "person" && person && (
        <PersonPage key={person.id} {...props} person={person} speaker={speaker} />
      )}
      {view.page === "move" && person && <MovePage {...props} person={person} />}
      {isTrying && (
        <TryOut
          state={state}
          services={services}
          rows={rowsOf(draft)}
          onEnd={() => pacer.request(() => setIsTrying(false))}
        />
      )}
    </div>
  );
}
