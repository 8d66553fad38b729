/* Voices, a family's recordings and speech sound one at a time. This decides whose turn it is. */

interface Utterance {
  readonly kind: "voice" | "recording" | "speech";
  readonly name: string;
}

export interface Turns<Each> {
  readonly current?: Each | undefined;
  /** Only the latest waits, so that sound never falls behind the keys. */
  readonly waiting?: Each | undefined;
}

type TurnEvent<Each> =
  | { readonly type: "ask"; readonly utterance: Each }
  | { readonly type: "ended" }
  | { readonly type: "stop"; readonly isStopped: (utterance: Each) => boolean };

function asked<Each extends Utterance>({ current, waiting }: Turns<Each>, utterance: Each): Turns<Each> {
  if (current?.kind === "recording") {
    // A recording always plays to its end. Another recording may wait for it, but a picture's voice would come too
    // late.
    const isRepeat = utterance.kind === "recording" && utterance.name === current.name;
    if (utterance.kind === "voice" || isRepeat) return { current };
    return {
      current,
      waiting: utterance.kind === "speech" && waiting?.kind === "recording" ? waiting : utterance,
    };
  }
  return current?.kind === "voice" && utterance.kind === "speech"
    ? { current, waiting: utterance }
    : { current: utterance };
}

export function stepTurns<Each extends Utterance>(turns: Turns<Each>, event: TurnEvent<Each>): Turns<Each> {
  if (event.type === "ask") return asked(turns, event.utterance);
  if (event.type === "ended") return { current: turns.waiting };
  const [current, waiting] = [turns.current, turns.waiting].filter((each) => each && !event.isStopped(each));
  return { current, waiting };
}
