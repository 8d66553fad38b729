import { useEffect, useMemo } from "preact/hooks";
import type { Channel, Mixer } from "./mixer";

/** A channel that falls silent when the component goes. */
export function useChannel(mixer: Mixer): Channel {
  const lifetime = useMemo(() => new AbortController(), []);
  useEffect(() => () => lifetime.abort(), []);
  return useMemo(() => mixer.channel(lifetime.signal), []);
}
