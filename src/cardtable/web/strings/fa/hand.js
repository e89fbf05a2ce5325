/** The cards that a player holds. Model-translated. */
export default {
  "hand.label": "ورق‌های شما",
  "hand.unplayable": "{card}، اکنون نمی‌شود بازی کرد",
};
