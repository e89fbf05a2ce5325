/** The names of cards. */

export default {
  "card.name": "{rank} of {suit}",
  "card.down": "a card face down",

  "suit.c": "clubs",
  "suit.d": "diamonds",
  "suit.h": "hearts",
  "suit.s": "spades",

  "rank.2": "two",
  "rank.3": "three",
  "rank.4": "four",
  "rank.5": "five",
  "rank.6": "six",
  "rank.7": "seven",
  "rank.8": "eight",
  "rank.9": "nine",
  "rank.T": "ten",
  "rank.J": "jack",
  "rank.Q": "queen",
  "rank.K": "king",
  "rank.A": "ace",

  "ranks.2": "twos",
  "ranks.3": "threes",
  "ranks.4": "fours",
  "ranks.5": "fives",
  "ranks.6": "sixes",
  "ranks.7": "sevens",
  "ranks.8": "eights",
  "ranks.9": "nines",
  "ranks.T": "tens",
  "ranks.J": "jacks",
  "ranks.Q": "queens",
  "ranks.K": "kings",
  "ranks.A": "aces",
};
