import { CLOSED_GATE, deadlineMs, stepGate, type GateEvent } from "#app/kiosk";

/** A gate with a clock, ticked when it asks to be. */
export function gateWith(ask = () => ({ kind: "words", answer: [4, 0, 7] })) {
  let nowMs = 0;
  const gate = {
    state: CLOSED_GATE,
    opened: 0,
    get nowMs() {
      return nowMs;
    },
    send: (event: GateEvent) => void (gate.state = stepGate(gate.state, event, nowMs, ask)),
    key: (code, phase, repeat = false) => gate.send({ type: "key", input: { code, phase, repeat } }),
    down: (...codes) => codes.forEach((code) => gate.key(code, "down")),
    up: (...codes) => codes.forEach((code) => gate.key(code, "up")),
    wait(durationMs) {
      const endMs = nowMs + durationMs;
      while ((deadlineMs(gate.state) ?? Infinity) <= endMs) {
        const before = gate.state.phase;
        nowMs = Math.max(nowMs, deadlineMs(gate.state)!);
        gate.send({ type: "tick" });
        if (before === "closed" && gate.state.phase === "asking") gate.opened++;
      }
      nowMs = endMs;
      return gate.state.phase;
    },
  };
  return gate;
}
