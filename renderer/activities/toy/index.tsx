import "./toy.css";

import { render } from "preact";
import { isPress, keyAt, type KeyPlace } from "#app/keyboard";
import { noteOfKey } from "#app/music";
import { answerFor, inCase, isSpeakable, type KeyAnswer } from "#app/toy";
import type { Activity } from "../../activity";
import { elementOf, renderInto } from "../../ui/dom";

import { KeySymbol } from "../../ui/key-symbol";
import { echoPlaceOf, Echoes } from "./echoes";
import { Invitation, Tile } from "./pictures";

export const toy: Activity = {
  Tile,
  wayHome: "heldHouse",
  mount(element, { world, pacer, synth, speech }, signal) {
    renderInto(
      element,
      <div class="screen toy">
        <h1 class="unseen" />
        <div class="screen centred symbol" />
      </div>,
      signal,
    );
    const surface = elementOf(element, ".toy");
    const symbol = elementOf(element, ".symbol");
    const echoes = new Echoes(surface, signal);
    let latest: KeyAnswer | undefined;
    renderInto(symbol, <Invitation table={world.value.keyTable} />, signal);
    world.watch(({ strings }) => (elementOf(element, "h1").textContent = strings.screens.toy), signal);

    function paint(): void {
      if (!latest || signal.aborted) return;
      surface.style.backgroundColor = latest.colour;
      surface.style.color = latest.ink;
      render(<KeySymbol symbol={inCase(latest.symbol, world.value.settings.letterCase)} />, symbol);
      speech.say(isSpeakable(latest.symbol) ? latest.symbol : undefined);
    }

    function play(code: string, echoAt: KeyPlace): void {
      const { keyTable, settings } = world.value;
      synth.play(noteOfKey(code, settings.scale));
      latest = answerFor(keyTable, code);
      pacer.request(paint);
      echoes.add(echoAt, latest);
    }

    surface.addEventListener(
      "pointerdown",
      ({ clientX, clientY }) => {
        const place = { x: clientX / innerWidth, y: clientY / innerHeight };
        play(keyAt(place), place);
      },
      { signal },
    );

    return (input) => {
      if (isPress(input)) play(input.code, echoPlaceOf(input.code));
    };
  },
};
