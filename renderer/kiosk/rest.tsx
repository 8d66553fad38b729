import type { JSX } from "preact";
import { LULLABY } from "#app/sound";
import { useChannel } from "../sound/use-channel";
import type { GrownUpProps } from "../services/services";
import { useLifetime } from "../ui/lifetime";
import { SleepingLand } from "../toy/sleeping-land";

const EVENING = { fromHour: 18, untilHour: 5 };

/**
 * The evening light, over every activity. On the land the sun sets as well. It deepens in small steps, since a fade
 * two minutes long would keep the processor busy throughout.
 */
export function Dusk({ dusk }: { readonly dusk: number }): JSX.Element {
  return <div class="screen dusk" style={{ opacity: dusk }} />;
}

/** The end of the play timer: a short lullaby, then silence. The question ends the lullaby early. */
export function Rest({
  state: { strings },
  services,
  isAsking,
}: GrownUpProps & { readonly isAsking: boolean }): JSX.Element {
  const speaker = useChannel(services.mixer);
  useLifetime(() => speaker.playTune(LULLABY, "musicBox"), []);
  useLifetime(() => (isAsking ? speaker.stop() : undefined), [isAsking]);
  const hour = new Date().getHours();
  const isEvening = hour >= EVENING.fromHour || hour < EVENING.untilHour;
  return (
    <div class="screen goodnight" role="dialog" aria-labelledby="goodnight">
      <SleepingLand state={services.state} />
      <h1 id="goodnight">{isEvening ? strings.goodnight : strings.rest}</h1>
    </div>
  );
}
