import { choose, menuAddress } from "./menu.js";
import { hideLoading, showFault, showLoading } from "./messages.js";
import { WAYS } from "./ways.js";

addEventListener("hashchange", () => location.reload());

async function main() {
  const link = new URLSearchParams(location.hash.slice(1));
  const file = WAYS.has(link.get("play") ?? "") ? undefined : await choose(link);
  for (const anchor of document.querySelectorAll("a")) {
    anchor.href = menuAddress(link);
    // A game from the player's own file leaves the address as the menu's.
    anchor.onclick = () => void (anchor.href === location.href && location.reload());
  }
  showLoading();
  const { openStage } = await import("./stage.js");
  const show = openStage(Number(link.get("speed")) || 1);
  await WAYS.get(link.get("play") ?? "")?.(link, show, file);
  hideLoading();
}

main().catch(showFault);
