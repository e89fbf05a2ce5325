/** The way back to a seat that this browser put aside when it took another at the same table. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";
import { recall } from "../memory.js";
import { returnToSeat } from "../net/tokens.js";

/** @import { Visit } from "../table/visit.js" */

/** @param {Visit} visit */
export function otherSeatButtons({ code, reconnect }) {
  return (recall(code).otherSeats ?? []).map(({ token, name }) => {
    async function onclick() {
      if (await returnToSeat(code, token)) return reconnect();
      button.remove();
      toast(t("error.bad-token"));
    }
    const button = h("button", { class: "button", onclick }, t("other.play", { name }));
    return button;
  });
}
