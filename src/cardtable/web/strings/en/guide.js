/** How to play each game, in pieces that the games share, and the ranking sheets. */

export default {
  "guide.tab.how": "How to play",
  "guide.tab.rankings": "Hand rankings",
  "guide.tab.high": "High hands",
  "guide.tab.eightLow": "Low hands",
  "guide.section.deal": "The cards",
  "guide.section.betting": "Betting",
  "guide.section.limit": "How much",
  "guide.section.showdown": "Who wins",

  "guide.aim.high": "Make the best five-card hand, or bet so that everyone else folds.",
  "guide.aim.shortDeck": "Make the best five-card hand, from a deck with no twos to fives.",
  "guide.aim.hiLo": "The best high hand and the best low hand share the pot. Try for both.",
  "guide.aim.aceToFive": "Make the lowest five-card hand. Aces are low, and 5-4-3-2-A is best.",
  "guide.aim.deuceToSeven": "Make the worst poker hand. Aces are high, and 7-5-4-3-2 is best.",
  "guide.aim.badugi": "Collect four low cards, with no suit and no rank twice.",

  "guide.deal.down": "Everyone gets {count} cards face down, and there is a round of betting.",
  "guide.deal.board":
    "Five shared cards come face up: three (the flop), one (the turn) and one (the river), " +
    "with betting after each.",
  "guide.deal.anyFive": "Your hand is the best five of your own and the shared cards, in any mix.",
  "guide.deal.twoAndThree": "A hand is exactly two of your own cards and three shared ones.",
  "guide.deal.downAndUp": {
    one: "Everyone gets one card face down and one face up, and there is a round of betting.",
    other:
      "Everyone gets {count} cards face down and one face up, and there is a round of betting.",
  },
  "guide.deal.threeUp": "Three more come to each player face up, with betting after each.",
  "guide.deal.lastDown": "The seventh card comes face down, and there is a last round of betting.",
  "guide.deal.fiveOfSeven": "A hand is any five of your seven cards.",
  "guide.deal.oneDraw":
    "Swap any of your cards for new ones, or keep them all (stand pat). Then everyone bets again.",
  "guide.deal.threeDraws":
    "There are three draws, with betting after each. In a draw, swap any of your cards for new " +
    "ones, or keep them all (stand pat).",

  "guide.opens.blinds":
    "The two players left of the button post the small and big blind, and the next one acts " +
    "first. Later rounds start left of the button. With two players, the button posts the small " +
    "blind.",
  "guide.opens.bringIn":
    "After the antes, the lowest face-up card must bet the bring-in, or complete it to a whole " +
    "bet. In later rounds the best face-up cards act first.",
  "guide.opens.bringInLow":
    "After the antes, the highest face-up card must bet the bring-in, or complete it to a whole " +
    "bet. In later rounds the lowest face-up cards act first.",
  "guide.turn":
    "On your turn, fold, call the bet or raise it. With nothing to call, you may check or bet.",

  "guide.usually.no": "This game is usually played with no limit.",
  "guide.usually.pot": "This game is usually played with a pot limit.",
  "guide.usually.fixed": "This game is usually played with a fixed limit.",
  "guide.limit.no":
    "With no limit you may bet all your chips. A raise adds at least the largest bet or raise of " +
    "the round.",
  "guide.limit.pot":
    "With a pot limit you may raise by as much as the pot would hold after your call.",
  "guide.limit.fixed":
    "With a fixed limit, bets and raises have one size in the first rounds and a bigger one " +
    "later. A round stops at a bet and three raises, unless only two players are left to bet.",
  "guide.otherLimits": "Other limits",

  "guide.showdown.whole":
    "If all the others fold, you win without showing. Otherwise the best hand takes the pot, " +
    "and equal hands share it.",
  "guide.showdown.split":
    "If all the others fold, you win without showing. Otherwise the best high and the best low " +
    "take half each, and you may use different cards for the two. A low needs five different " +
    "ranks, none above eight. If nobody has one, the high takes it all.",
  "guide.allIn":
    "If you are all-in, you can win from each player only as much as you put in. The rest makes " +
    "a side pot.",

  "guide.ranking.high":
    "Best first. Between hands of one kind, higher cards win. An ace may also start the lowest " +
    "straight, A-2-3-4-5. Suits never break a tie.",
  "guide.ranking.shortDeck":
    "Best first. Here a flush beats a full house, and the lowest straight is A-6-7-8-9.",
  "guide.ranking.aceToFive":
    "Best first. The lower top card wins, then the next one down. Aces are low, and straights " +
    "and flushes do not count against you.",
  "guide.ranking.eightLow":
    "Best first. A low is five different ranks from ace to eight. The lower top card wins, then " +
    "the next one down. Straights and flushes do not count against you.",
  "guide.ranking.deuceToSeven":
    "Best first. The lower top card wins, then the next one down. Aces are always high, and " +
    "pairs, straights and flushes all count against you.",
  "guide.ranking.badugi":
    "Best first. Only cards of different suits and ranks count, and more of them is better. " +
    "Then the lower top card wins, then the next one down. Aces are low.",

  "guide.hand.straightFlush": "Straight flush",
  "guide.hand.straightFlush.note": "Five in a row, of one suit",
  "guide.hand.quads": "Four of a kind",
  "guide.hand.quads.note": "All four of a rank",
  "guide.hand.fullHouse": "Full house",
  "guide.hand.fullHouse.note": "Three and a pair",
  "guide.hand.flush": "Flush",
  "guide.hand.flush.note": "Five of one suit",
  "guide.hand.straight": "Straight",
  "guide.hand.straight.note": "Five in a row",
  "guide.hand.trips": "Three of a kind",
  "guide.hand.trips.note": "Three of a rank",
  "guide.hand.twoPair": "Two pair",
  "guide.hand.twoPair.note": "The top pair counts first",
  "guide.hand.pair": "Pair",
  "guide.hand.pair.note": "Two of a rank",
  "guide.hand.highCard": "High card",
  "guide.hand.highCard.note": "None of the above",
  "guide.hand.wheel": "The wheel",
  "guide.hand.wheel.note": "The best low",
  "guide.hand.sixLow": "Six low",
  "guide.hand.sixLow.note": "Named by its top card",
  "guide.hand.sevenLow": "Seven low",
  "guide.hand.sevenLow.note": "A flush does no harm",
  "guide.hand.eightLow": "Eight low",
  "guide.hand.eightLow.note": "Beats any nine low",
  "guide.hand.worstLow": "Eight low",
  "guide.hand.worstLow.note": "The worst that counts",
  "guide.hand.noLow": "No low",
  "guide.hand.noLow.note": "A nine is too high",
  "guide.hand.kingLow": "King low",
  "guide.hand.kingLow.note": "Still beats any pair",
  "guide.hand.lowPair": "Pair",
  "guide.hand.lowPair.note": "Two pair is worse still",
  "guide.hand.numberOne": "Seven low",
  "guide.hand.numberOne.note": "The best hand",
  "guide.hand.aceHigh": "Ace high",
  "guide.hand.aceHigh.note": "Not a straight here",
  "guide.hand.lowStraight": "Straight",
  "guide.hand.lowStraight.note": "Loses to three of a kind",
  "guide.hand.lowFlush": "Flush",
  "guide.hand.lowFlush.note": "Loses to a straight",
  "guide.hand.bestBadugi": "Four-high badugi",
  "guide.hand.bestBadugi.note": "The best hand",
  "guide.hand.badugi": "Badugi",
  "guide.hand.badugi.note": "Four suits, four ranks",
  "guide.hand.threeCard": "Three cards",
  "guide.hand.threeCard.note": "Only one spade counts",
  "guide.hand.twoCard": "Two cards",
  "guide.hand.twoCard.note": "Only two suits",
  "guide.hand.oneCard": "One card",
  "guide.hand.oneCard.note": "All of one suit",
};
