import { FileMusic, Mic, Square, Trash2, Volume2 } from "lucide";
import type { JSX } from "preact";
import type { Recording } from "#app/bridge";
import { framedPicture } from "#app/keys";
import type { AppState } from "../state/app-state";
import type { Channel } from "../sound/mixer";
import { ToyPicture } from "../keys/toy-picture";
import { Action } from "../ui/action";
import { editFamily, type PersonProps } from "./page-props";

type Props = PersonProps & { readonly speaker: Channel };

function play(speaker: Channel, sound: string | undefined): void {
  speaker.stop();
  if (sound) speaker.playRecording(sound);
}

/** The microphone's level, and the time left. */
export function RecordingMeter({
  state: { strings, language },
  recording: { heard },
}: {
  readonly state: AppState;
  readonly recording: Recording;
}): JSX.Element {
  const seconds = new Intl.NumberFormat(language, { style: "unit", unit: "second" });
  return (
    <div class="recording">
      <strong role="status">{heard ? strings.keys.speakNow : strings.keys.working}</strong>
      <meter aria-label={strings.keys.level} value={heard?.level ?? 0} />
      <span role="timer">{heard && seconds.format(heard.secondsLeft)}</span>
    </div>
  );
}

/** Record and Listen. A new recording is played back at once. */
export function VoiceButtons({
  state,
  services: { bridge },
  person: { id, sound },
  speaker,
  isIconOnly,
}: Props & { readonly isIconOnly?: boolean }): JSX.Element {
  const { keys } = state.strings;
  const { recording } = state.family;
  const isRecording = recording?.id === id;
  async function record(): Promise<void> {
    speaker.stop();
    play(speaker, await bridge.recordVoice(id));
  }
  return (
    <>
      <Action
        icon={isRecording ? Square : Mic}
        label={isRecording ? keys.stop : keys.recordVoice}
        isIconOnly={isIconOnly}
        isExit={!isRecording}
        isMain={isRecording}
        onPress={isRecording ? () => bridge.stopRecording() : !recording && record}
      />
      <Action
        icon={Volume2}
        label={keys.listen}
        isIconOnly
        onPress={sound !== undefined && !recording && (() => play(speaker, sound))}
      />
    </>
  );
}

/** For a sound that was brought by itself. Given a name or a key instead, it is somebody new. */
export function WhoseVoice(props: Props): JSX.Element {
  const {
    state,
    person: { id, sound },
    speaker,
  } = props;
  const { keys } = state.strings;
  return (
    <div class="buttons family-offer" role="group" aria-label={keys.whoseVoice}>
      <Action icon={Volume2} label={keys.listen} isIconOnly onPress={() => play(speaker, sound)} />
      <p>{keys.whoseVoice}</p>
      {state.settings.people
        .filter(({ picture }) => picture)
        .map((owner) => (
          <button
            type="button"
            class="button voice-owner"
            key={owner.id}
            aria-label={owner.word ?? keys.picture}
            onClick={() => void editFamily(props, { type: "giveVoice", id, to: owner.id })}
          >
            <ToyPicture name={framedPicture(owner) ?? ""} />
            {owner.word}
          </button>
        ))}
    </div>
  );
}

export function SoundButtons(props: Props): JSX.Element {
  const {
    state,
    services,
    person: { id, sound },
    speaker,
  } = props;
  const { keys } = state.strings;
  const choose = async (): Promise<void> =>
    play(speaker, await services.bridge.choosePersonMedia({ id, kind: "sound" }));
  return (
    <>
      <VoiceButtons {...props} />
      <Action icon={FileMusic} label={keys.chooseSound} isExit onPress={!state.family.recording && choose} />
      <Action
        icon={Trash2}
        label={keys.removeSound}
        isIconOnly
        onPress={sound !== undefined && (() => editFamily(props, { type: "sound", id }))}
      />
    </>
  );
}
