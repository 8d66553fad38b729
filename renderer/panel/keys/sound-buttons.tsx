import { FileMusic, Mic, Square, Trash2, Volume2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useChannel } from "../../audio/use-channel";
import { chooseMedia } from "../../media/choose-media";
import { onEnd, useLifetime } from "../../ui/lifetime";
import { Action } from "./action";
import { complain, message } from "./message";
import type { PartProps } from "./part-props";

export function SoundButtons({
  state: { strings },
  services: { bridge, mixer },
  row,
  edit,
}: PartProps): JSX.Element {
  const { keys } = strings;
  const { sound } = row;
  const [microphone, setMicrophone] = useState<"closed" | "opening" | "listening">("closed");
  useLifetime((lifetime) => onEnd(lifetime, () => void bridge.stopRecording()), []);

  const speaker = useChannel(mixer);

  function listen(name: string): void {
    speaker.stop();
    speaker.playRecording(name);
  }

  function take(name: string): void {
    edit({ sound: name });
    listen(name);
  }

  const choose = (): void => chooseMedia(bridge, strings, "sound", { onCopy: take, onProblem: complain });

  async function record(): Promise<void> {
    speaker.stop();
    setMicrophone("opening");
    await bridge.startRecording();
    setMicrophone("listening");
    message.value = { text: keys.speakNow };
    const recorded = await bridge.takeRecording();
    setMicrophone("closed");
    if ("name" in recorded) take(recorded.name);
    else complain(keys[recorded.problem]);
  }

  const isListening = microphone === "listening";
  return (
    <>
      <Action
        icon={isListening ? Square : Mic}
        label={isListening ? keys.stop : keys.recordVoice}
        isExit={microphone === "closed" || undefined}
        isMain={microphone !== "closed"}
        onPress={microphone === "closed" ? record : () => bridge.stopRecording()}
      />
      <Action icon={FileMusic} label={keys.chooseSound} isExit onPress={microphone === "closed" && choose} />
      {sound && <Action icon={Volume2} label={keys.listen} isIconOnly onPress={() => listen(sound)} />}
      {sound && (
        <Action
          icon={Trash2}
          label={keys.removeSound}
          isIconOnly
          onPress={() => edit({ sound: undefined })}
        />
      )}
    </>
  );
}
