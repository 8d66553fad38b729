import { ClipboardPaste, ImagePlus, LayoutGrid, Play, Plus, Replace, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { rowsOf, type FamilyMember } from "#app/settings";
import type { FamilyState } from "#app/bridge";
import { isBlank, pictureNameOf } from "#app/keys";
import type { AppState } from "../state/app-state";
import { useChannel } from "../sound/use-channel";
import { isTextField } from "../ui/dom";
import { onEnd, useLifetime } from "../ui/lifetime";
import type { TabProps } from "../services/tab-props";
import { Action } from "../ui/action";
import { FamilyPage } from "./family-page";
import { KeyboardPage } from "./keyboard-page";
import { Alert, isBad, linesOf } from "./news";
import { editFamily, usualKeys, type PageProps, type View } from "./page-props";
import { MovePage, PersonPage } from "./person-page";
import { RecordingMeter, WhoseVoice } from "./sound-buttons";
import { TryOut } from "./try-out";

function helpFor(state: AppState, view: View, person: FamilyMember | undefined): string | undefined {
  const { keys } = state.strings;
  if (view.page === "keyboard") return keys.help;
  if (view.page === "move") return keys.moveHelp;
  if (person) return person.picture && !pictureNameOf(person.picture) ? keys.frameHelp : undefined;
  if (state.settings.people.some(({ code }) => !code)) return keys.needsKey;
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
  const { recording, news } = state.family;
  if (recording) return <RecordingMeter state={state} recording={recording} />;
  const good = news.find((each) => !isBad(each));
  return (
    <p class={good ? "message" : "help"} role="status">
      {good ? linesOf(good, state.strings) : help}
    </p>
  );
}

/** Asks what should become of a table that is not saved. It is part of the page, so it waits for a parent who is called away. */
function Offer({
  state,
  services: { bridge },
  offer: { from, hasOwnKeys },
}: TabProps & { readonly offer: NonNullable<FamilyState["offer"]> }): JSX.Element {
  const { keys, panel } = state.strings;
  const root = useRef<HTMLDivElement>(null);
  useLifetime(() => root.current?.querySelector("button")?.focus(), []);
  const question = from === "file" ? keys.offerQuestion : keys.unsavedTable;
  return (
    <div class="buttons family-offer" role="group" aria-label={question} ref={root}>
      <p>{question}</p>
      <Action
        icon={Plus}
        label={from === "file" ? keys.addToMine : keys.keepTable}
        isMain
        onPress={() => bridge.answerFamilyOffer("add")}
      />
      {hasOwnKeys && (
        <Action
          icon={Replace}
          label={keys.replace}
          isExit
          onPress={() => bridge.answerFamilyOffer("replace")}
        />
      )}
      {from === "file" && (
        <Action icon={X} label={panel.cancel} onPress={() => bridge.answerFamilyOffer("cancel")} />
      )}
    </div>
  );
}

/** The tab only shows what main keeps, so nothing is lost with it. All that it holds is which page is open. */
export function FamilyTab(tabProps: TabProps): JSX.Element {
  const { state, services } = tabProps;
  const { bridge, pacer } = services;
  const { keys } = state.strings;
  const { news, offer, recording, progress } = state.family;
  const [wanted, setView] = useState<View>({ page: "family" });
  const [isTrying, setIsTrying] = useState(false);
  const [complaint, complain] = useState<string>();
  const speaker = useChannel(services.mixer);
  const root = useRef<HTMLDivElement>(null);

  const person = state.settings.people.find(({ id }) => "id" in wanted && id === wanted.id);
  const view: View = "id" in wanted && !person ? { page: "family" } : wanted;
  function show(next: View): void {
    complain(undefined);
    pacer.request(() => setView(next));
  }
  const props: PageProps = { ...tabProps, show, complain };
  function onPaste({ clipboardData, target }: ClipboardEvent): void {
    if (!clipboardData?.files.length && !isTextField(target)) complain(keys.nothingToPaste);
  }
  useLifetime((signal) => addEventListener("paste", onPaste, { signal }), []);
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

  const badNews = news.filter(isBad).flatMap((each) => linesOf(each, state.strings));
  const { people } = state.settings;
  const voice = people.some(({ picture }) => picture)
    ? people.find(({ sound, picture, code }) => sound && !picture && !code)
    : undefined;
  return (
    <div class="family-tab" ref={root}>
      <div class="family-head">
        {view.page === "family" ? (
          <>
            <Action
              key="add"
              icon={ImagePlus}
              label={keys.addPhotos}
              isMain={state.settings.people.length === 0}
              isExit
              isHome
              onPress={() => bridge.chooseFamilyFiles({ wanted: "pictures", usual: usualKeys(state) })}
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
      </div>
      <Alert lines={[...badNews, ...(complaint ? [complaint] : [])]} />
      {offer && <Offer {...tabProps} offer={offer} />}
      {voice && view.page === "family" && <WhoseVoice {...props} person={voice} speaker={speaker} />}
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
          rows={rowsOf(state.settings)}
          onEnd={() => pacer.request(() => setIsTrying(false))}
        />
      )}
    </div>
  );
}
