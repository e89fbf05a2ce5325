/** Only type-checked. Each expected error shows that a type is more than `any`. */

import type { Scene } from "@babylonjs/core/scene.js";
import { joinRoom, loadScene, shuffledDeck } from "cardtable";
import { createTable } from "cardtable/babylon";

export async function play(scene: Scene): Promise<[number, string[]]> {
  const world = await loadScene("holdem.json");
  createTable(scene, world.bus, { container: document.body }).dispose();
  createTable(scene, (await joinRoom("link", { name: "Ada" })).bus, { container: document.body });
  // @ts-expect-error A seat is a number.
  await world.playAlone({ seat: "one" });
  // @ts-expect-error The scene comes first.
  createTable(world.bus, scene);
  const { seat } = await world.joinRelay("ws://127.0.0.1:8765/friday");
  return [seat, shuffledDeck("table-7", 0)];
}
