/** The way to a table's results. Their code loads only when somebody asks for them. */

import { toast } from "../../dialog.js";
import { h } from "../../dom.js";
import { t } from "../../i18n.js";

/** @import { Visit } from "../table/visit.js" */

/** @param {Visit} visit */
export async function openResults(visit) {
  try {
    const { resultList } = await import("./list.js");
    visit.sheets.open(t("results.title"), () => resultList(visit));
  } catch (error) {
    console.error(error);
    toast(t("error.offline"));
  }
}

/** @param {Visit} visit */
export function resultsButton(visit) {
  const onclick = () => openResults(visit);
  return h("button", { class: "button quiet", onclick }, t("results.all"));
}
