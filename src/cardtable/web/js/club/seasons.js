/** The choice of a season. They count from 1, and 0 stands for all of them. */

import { t } from "../i18n.js";
import { selectField } from "../room/forms.js";
import { callClub } from "./session.js";
import { seasonName } from "./words.js";

/** @import { Club, ClubVisit } from "./types.js" */

/**
 * @param {Club} club
 * @param {number} chosen
 * @param {(season: number) => void} choose
 */
export function seasonField(club, chosen, choose) {
  if (club.seasons.length < 2) return null;
  const values = [...club.seasons.map((_, index) => String(index + 1)).reverse(), "0"];
  /** @param {string} value */
  const name = (value) => (value === "0" ? t("club.season.all") : seasonName(club, Number(value)));
  const { input, element } = selectField(t("club.season"), values, name, String(chosen));
  input.onchange = () => choose(Number(input.value));
  return element;
}

/**
 * @param {ClubVisit} visit
 * @param {string} path
 * @param {number} season
 */
export function getSeason({ code }, path, season) {
  return callClub(code, season ? `${path}?season=${season}` : path);
}
