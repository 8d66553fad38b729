import { expect, test } from "vitest";
import { keyTableOf, withPeople } from "#app/keys";
import { newPlayer, setupOf } from "./player";

const GRANDMA = { word: "Grandma", picture: "her.webp", sound: "her.wav" };
const GRANDPA = { word: "Grandpa", picture: "him.webp", sound: "him.wav" };
const SHARED = withPeople({ code: "KeyG", symbol: "G", colour: "#ff0000" }, [GRANDMA, GRANDPA]);

function afterPressing(codes: string[]) {
  const player = newPlayer(setupOf({}, [SHARED]));
  const words = codes.map((code) => {
    player.press([code]);
    player.wait(3000);
    return player.toy.card?.row.word;
  });
  return { player, words };
}

test("people who share a key take turns, whatever is pressed between, and all stay on the land", () => {
  const { player, words } = afterPressing(["KeyG", "KeyV", "KeyG", "KeyG"]);
  expect(words).toEqual(["Grandma", undefined, "Grandpa", "Grandma"]);
  expect(player.sounds("voice").flatMap(({ row }) => row.sound ?? [])).toEqual([
    "her.wav",
    "him.wav",
    "her.wav",
  ]);
  expect(player.toy.sprites.map(({ picture }) => picture)).toEqual([
    "her.webp",
    ":violin:",
    "him.webp",
    "her.webp",
  ]);
});

test("somebody who is touched speaks with their own voice, though it is another's turn", () => {
  const { player } = afterPressing(["KeyG", "KeyG"]);
  const { x, y, size } = player.toy.sprites[0].move.to;
  player.point("down", x / player.toy.setup.land.aspect, y - size / 2);
  expect(player.sounds("voice").at(-1)?.row.sound).toBe("her.wav");
});

test("somebody who is taken off the key leaves the card and the land", () => {
  const { player } = afterPressing(["KeyG", "KeyG"]);
  const keyTable = keyTableOf([withPeople(SHARED, [GRANDMA])]);
  player.send({ type: "setup", setup: { ...player.toy.setup, keyTable } });
  expect(player.toy.card?.row.word).toBe("Grandma");
  expect(player.toy.sprites.map(({ picture }) => picture)).toEqual(["her.webp", "her.webp"]);
});
