import type { JSX } from "preact";
import { INSTRUMENTS, sampleOf, SCALES } from "#app/sound";
import type { ChildSettings } from "#app/settings";
import { useChannel } from "../../sound/use-channel";
import { Choice, Toggle } from "../../ui/fields";
import type { SectionProps } from "./section-props";

export function SoundSection({ state, services, settings, choose }: SectionProps): JSX.Element {
  const { panel, toy } = state.strings;
  const speaker = useChannel(services.mixer);
  const notesHelp = { piano: toy.everyNoteHelp, pentatonic: panel.scaleHelp, songs: toy.songsHelp };
  function chooseAndPlay(patch: Partial<ChildSettings>): void {
    void choose(patch);
    const { scale, instrument } = { ...settings, ...patch };
    speaker.stop();
    speaker.playTune(sampleOf(scale), instrument);
  }
  return (
    <>
      <Choice
        label={toy.instrument}
        options={INSTRUMENTS}
        nameOf={(instrument) => toy.instruments[instrument]}
        value={settings.instrument}
        onChange={(instrument) => chooseAndPlay({ instrument })}
      />
      <Choice
        label={panel.scale}
        help={notesHelp[settings.scale]}
        options={SCALES}
        nameOf={(scale) => (scale === "songs" ? toy.songs : panel.scales[scale])}
        value={settings.scale}
        onChange={(scale) => chooseAndPlay({ scale })}
      />
      <Toggle
        label={toy.pictureSounds}
        value={settings.pictureSounds}
        onChange={(pictureSounds) =>
          void choose({ pictureSounds }).then(() => pictureSounds && speaker.playVoice("cow"))
        }
      />
    </>
  );
}
