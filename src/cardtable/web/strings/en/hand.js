/** The cards that a player holds. */
export default {
  "hand.label": "Your cards",
  "hand.unplayable": "{card}, cannot be played now",
};
