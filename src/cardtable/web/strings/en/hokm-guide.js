/** The guide to Hokm. */

export default {
  "hokm.guide.tab.play": "How to play",
  "hokm.guide.tab.fewer": "Two or three",
  "hokm.guide.tab.house": "House rules",
  "hokm.guide.aim": "With your partner, who sits opposite, be first to take seven tricks.",
  "hokm.guide.hakem": "Cards go round face up. Whoever gets the first ace is hakem.",
  "hokm.guide.trump": "The hakem looks at five cards and names trump. Then the rest are dealt.",
  "hokm.guide.follow":
    "The hakem leads, and play moves to the right. Follow suit if you can; if not, play anything.",
  "hokm.guide.trick":
    "The best trump takes the trick, or else the best card of the suit led. Aces are high. " +
    "The taker leads next.",
  "hokm.guide.next": "A hakem who wins keeps the crown. Otherwise it passes to the right.",
  "hokm.guide.score.title": "Points",
  "hokm.guide.score":
    "A hand is worth 1. Seven tricks to none is a kot: 2 for the hakem’s side, and 3 against it. " +
    "A match usually goes to 7.",
  "hokm.guide.touch.title": "Playing a card",
  "hokm.guide.touch":
    "Tap to lift it and again to play it, or drag it to the table. At a keyboard, use the arrows " +
    "and press Enter twice.",
  "hokm.guide.three.title": "Three players",
  "hokm.guide.three":
    "The two of clubs is left out, and each plays alone with 17 cards. You win with the first " +
    "seven tricks, or once nobody can catch you. If two tie for the most, the third player wins.",
  "hokm.guide.two.title": "Two players",
  "hokm.guide.two":
    "Each gets five cards. After naming trump the hakem discards three, and the other player " +
    "two. Then take turns at the stock: keep the top card and lose the next, or reject it and " +
    "take the next unseen. Play begins when both hold 13.",
  "hokm.guide.noTrump.title": "Saras, naras and tak-naras",
  "hokm.guide.noTrump":
    "The hakem may play without trump. In saras the cards rank as usual. In naras the lowest " +
    "wins: twos are best and aces worst. Tak-naras is naras with the ace on top.",
  "hokm.guide.bam.title": "Bam",
  "hokm.guide.bam": "After a kot, play goes on. A side that takes every trick wins the match.",
  "hokm.guide.low.title": "Low hand",
  "hokm.guide.low": "A hakem with nothing above a ten in five cards may show them for a new deal.",
};
