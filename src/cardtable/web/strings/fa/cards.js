/** The names of cards. Model-translated. */

export default {
  "card.name": "{rank} {suit}",
  "card.exposed": "{card}، که همه می‌بینند",
  "card.down": "یک ورق به پشت",

  "suit.c": "گشنیز",
  "suit.d": "خشت",
  "suit.h": "دل",
  "suit.s": "پیک",

  "rank.2": "دو",
  "rank.3": "سه",
  "rank.4": "چهار",
  "rank.5": "پنج",
  "rank.6": "شش",
  "rank.7": "هفت",
  "rank.8": "هشت",
  "rank.9": "نه",
  "rank.T": "ده",
  "rank.J": "سرباز",
  "rank.Q": "بی‌بی",
  "rank.K": "شاه",
  "rank.A": "آس",

  // A rank stays singular after "a pair of".
  "ranks.2": "دو",
  "ranks.3": "سه",
  "ranks.4": "چهار",
  "ranks.5": "پنج",
  "ranks.6": "شش",
  "ranks.7": "هفت",
  "ranks.8": "هشت",
  "ranks.9": "نه",
  "ranks.T": "ده",
  "ranks.J": "سرباز",
  "ranks.Q": "بی‌بی",
  "ranks.K": "شاه",
  "ranks.A": "آس",
};
