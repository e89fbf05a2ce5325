/** Where the room puts seats and cards. Each layout is asked for once. */

import { call } from "./api.js";

/** @import { Layout, LayoutCounts } from "../../types.js" */

/** @type {Map<string, Layout>} */
const layouts = new Map();

/**
 * @param {LayoutCounts} counts
 * @returns {Promise<Layout>}
 */
export async function getLayout({ cardsPerPlayer, riverSize, npcCount }) {
  const query = `cardsPerPlayer=${cardsPerPlayer}&riverSize=${riverSize}&npcCount=${npcCount}`;
  const layout = layouts.get(query) ?? (await call(`layout?${query}`));
  layouts.set(query, layout);
  return layout;
}
