import { FileMusic, Mic, Square, Trash2, Volume2 } from "lucide";
import type { JSX } from "preact";
import type { Recording } from "#app/bridge";
import type { AppState } from "../../app-state";
import type { Channel } from "../../audio/mixer";
import { Action } from "./action";
import { editFamily, familyOf, type PersonProps } from "./page-props";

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
  const { recording } = familyOf(state);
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
      <Action
        icon={FileMusic}
        label={keys.chooseSound}
        isExit
        onPress={!familyOf(state).recording && choose}
      />
      <Action
        icon={Trash2}
        label={keys.removeSound}
        isIconOnly
        onPress={sound !== undefined && (() => editFamily(props, { type: "sound", id }))}
      />
    </>
  );
}
