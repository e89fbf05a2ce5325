/** How to play Pasur. */

export default {
  "pasur.guide.play": "How to play",
  "pasur.guide.scoring": "Scoring",
  "pasur.guide.aim": "Make eleven to take cards from the pool. Go for clubs, aces and jacks.",
  "pasur.guide.deal":
    "Everyone gets four cards at a time, and four start the pool. Play one card a turn. " +
    "Play moves to the right, and with four players partners sit opposite.",
  "pasur.guide.number": "A number card takes one set of cards that makes 11 with it. An ace is 1.",
  "pasur.guide.picture": "A queen takes one queen, and a king one king.",
  "pasur.guide.jack": "A jack takes everything but queens and kings.",
  "pasur.guide.trail": "A card that can take must do so. Any other joins the pool.",
  "pasur.guide.end": "When all the cards are played, the last side to capture gets what is left.",
  "pasur.guide.each": "Each ace, jack and sur scores. Without surs, a hand has 20 points.",
  "pasur.guide.sur":
    "A sur is a capture that empties the pool, but not with a jack, in the last batch, " +
    "or once your side has 50 points. Opposing surs cancel.",
  "pasur.guide.match": "The side ahead with 62 points or more wins. House rules may differ.",
};
