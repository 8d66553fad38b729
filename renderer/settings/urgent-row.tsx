import { EyeOff, Play, Power, Video, Volume2, VolumeX, type IconNode } from "lucide";
import type { JSX } from "preact";
import { sampleOf } from "#app/sound";
import { useChannel } from "../sound/use-channel";
import { Icon } from "../ui/icon";
import type { TabProps } from "../services/tab-props";

/** The top of the panel: what a parent in a hurry came for. */
export function UrgentRow({ state, services, update, confirm }: TabProps): JSX.Element {
  const { bridge } = services;
  const { panel, lockOnly, keys } = state.strings;
  const { muted, scale, instrument } = state.settings;
  // The parent's own level, whatever the volume keys have done in this run.
  const { volume } = state.familySettings;
  const speaker = useChannel(services.mixer);
  function playSample(): void {
    speaker.stop();
    speaker.playTune(sampleOf(scale), instrument);
  }
  function quit(): void {
    const { progress } = state.family;
    if (!progress) return void bridge.quit();
    confirm({
      question: keys.unread(Math.max(1, progress.total - progress.done)),
      yes: panel.quit,
      no: keys.wait,
      onYes: () => void bridge.quit(),
    });
  }
  const exit = (icon: IconNode, label: string, go: () => unknown): JSX.Element => (
    <button type="button" class="button" data-exit onClick={go}>
      <Icon icon={icon} />
      {label}
    </button>
  );
  return (
    <div class="buttons urgent-row">
      <button type="button" class="button primary" data-start onClick={services.close}>
        <Icon icon={Play} />
        {panel.back}
      </button>
      {state.canLockOnly && exit(Video, lockOnly.name, () => bridge.setLockOnly(true))}
      {exit(EyeOff, panel.hide, () => bridge.hide())}
      {exit(Power, panel.quit, quit)}
      <div class="volume">
        <button
          type="button"
          class="button"
          aria-label={panel.mute}
          aria-pressed={muted}
          data-exit={muted || undefined}
          onClick={() => update({ muted: !muted })}
        >
          <Icon icon={muted ? VolumeX : Volume2} />
        </button>
        <input
          type="range"
          data-volume
          min={0}
          max={100}
          step={5}
          aria-label={panel.volume}
          aria-description={panel.volumeHelp}
          value={volume}
          onInput={({ currentTarget }) => update({ volume: currentTarget.valueAsNumber })}
          onChange={playSample}
        />
      </div>
    </div>
  );
}
