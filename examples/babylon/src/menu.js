/** The menu. A choice is kept in the address's fragment, so that a reload or a link repeats it. */

const menu = /** @type {HTMLElement} */ (document.querySelector("#menu"));

/**
 * Show the menu, filled in from `link`, until the player has chosen.
 * @param {URLSearchParams} link
 * @returns {Promise<File | undefined>} The player's own scene, which no link can hold.
 */
export function choose(link) {
  menu.hidden = false;
  for (const input of menu.querySelectorAll("input")) {
    const value = link.get(input.name);
    if (value === null || input.type === "file") continue;
    if (input.type === "radio") input.checked ||= input.value === value;
    else input.value = value;
  }
  return new Promise((resolve) => {
    menu.addEventListener("submit", (event) => {
      event.preventDefault();
      const form = /** @type {HTMLFormElement} */ (event.target);
      const game = /** @type {HTMLInputElement} */ (menu.querySelector("[name=game]:checked"));
      let file;
      link.set("play", form.getAttribute("name") ?? "");
      link.set("game", game.value);
      for (const [name, value] of new FormData(form)) {
        if (typeof value === "string") link.set(name, value.trim());
        else if (value.name) file = value;
      }
      if (!file) history.pushState(null, "", `#${link}`);
      menu.hidden = true;
      resolve(file);
    });
  });
}

/**
 * The address of the menu, with the fields of `link` filled in.
 * @param {URLSearchParams} link
 */
export function menuAddress(link) {
  const fields = new URLSearchParams(link);
  fields.delete("play");
  fields.delete("seat");
  return `#${fields}`;
}
