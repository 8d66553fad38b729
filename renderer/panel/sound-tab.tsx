import { Music } from "lucide";
import type { JSX } from "preact";
import { INSTRUMENTS, sampleOf, SCALES } from "#app/music";
import type { Settings } from "#app/settings";
import { isChosen, voicesOf, type Voice } from "#app/speech";
import { useChannel } from "../audio/use-channel";
import { Icon } from "../ui/icon";
import { IS_LINUX } from "../ui/platform";
import { Choice, Field, Toggle } from "../ui/fields";
import type { TabProps } from "./tab-props";

/** Some systems list hundreds of variants of one voice. */
const MOST_VOICES = 6;

/** A voice that is named only after its language, as eSpeak NG's are, gets that name in the parent's. */
function labelOf(voice: Voice, language: string): string {
  if (voice instanceof SpeechSynthesisVoice) return voice.name.replace(/^Microsoft | - .*$/g, "");
  return new Intl.DisplayNames(language, { type: "language" }).of(voice.lang) ?? voice.name;
}

export function SoundTab({ state, services: { mixer, bridge }, update }: TabProps): JSX.Element {
  const { settings, strings, language, bookLanguage, book } = state;
  const { panel, toy } = strings;
  const { speech } = mixer;
  const allVoices = speech.voices.value;
  const voices = voicesOf(bookLanguage, allVoices ?? [], speech.wish);
  const chosen = allVoices?.find(({ name }) => isChosen(name, settings.voice));
  const speaker = useChannel(mixer);
  const notesHelp = { piano: toy.everyNoteHelp, pentatonic: panel.scaleHelp, songs: toy.songsHelp };

  function playSample({ scale, instrument } = settings): void {
    speaker.stop();
    speaker.playTune(sampleOf(scale), instrument);
  }
  function chooseSound(patch: Partial<Settings>): void {
    update(patch);
    playSample({ ...settings, ...patch });
  }
  const chooseSpeech = (patch: Partial<Settings>): void =>
    void bridge.updateSettings(patch).then(() => speaker.say(book.counts[3]));
  const choosePictureSounds = (pictureSounds: boolean): void =>
    void bridge.updateSettings({ pictureSounds }).then(() => speaker.playVoice("cow"));

  return (
    <>
      <Field label={panel.volume} help={panel.volumeHelp}>
        <input
          type="range"
          min={0}
          max={100}
          step={5}
          aria-label={panel.volume}
          value={settings.volume}
          onInput={({ currentTarget }) => update({ volume: currentTarget.valueAsNumber })}
          onChange={() => playSample()}
        />
        <button type="button" class="button" disabled={settings.muted} onClick={() => playSample()}>
          <Icon icon={Music} />
          {panel.sample}
        </button>
      </Field>
      <Toggle label={panel.mute} value={settings.muted} onChange={(muted) => update({ muted })} />
      <Choice
        label={toy.instrument}
        options={INSTRUMENTS}
        nameOf={(instrument) => toy.instruments[instrument]}
        value={settings.instrument}
        onChange={(instrument) => chooseSound({ instrument })}
      />
      <Choice
        label={panel.scale}
        help={notesHelp[settings.scale]}
        options={SCALES}
        nameOf={(scale) => (scale === "songs" ? toy.songs : panel.scales[scale])}
        value={settings.scale}
        onChange={(scale) => chooseSound({ scale })}
      />
      <Toggle label={toy.pictureSounds} value={settings.pictureSounds} onChange={choosePictureSounds} />
      <Toggle
        label={panel.speak}
        help={
          allVoices &&
          voices.length === 0 &&
          (IS_LINUX && allVoices.length === 0 ? toy.noEspeak : panel.noVoice)
        }
        value={settings.speak}
        onChange={(speak) => chooseSpeech({ speak })}
      />
      {settings.speak && voices.length > 1 && (
        <Choice
          label={toy.voice}
          options={[...new Set([undefined, ...voices.slice(0, MOST_VOICES), chosen])].map(
            (voice) => voice?.name ?? "",
          )}
          nameOf={(name) => {
            const voice = allVoices?.find((each) => each.name === name);
            return voice ? labelOf(voice, language) : panel.auto;
          }}
          value={chosen?.name ?? ""}
          onChange={(voice) => chooseSpeech({ voice })}
        />
      )}
    </>
  );
}
