/** The words of the checks on a deal. */

export default {
  "fair.title": "Checking the deck",
  "fair.mark.ok": "deck unchanged",
  "fair.mark.reroll": "deck unchanged, after a re-roll",
  "fair.mark.fault": "check failed",
  "fair.verdict": "Hand {hand}: deck unchanged",
  "fair.compare": "Everyone at the table should see this same fingerprint.",

  "fair.checked": "What this page checks",
  "fair.checked.cards":
    "The deck was sealed before the deal. Each card dealt in your sight came from its place in it.",
  "fair.checked.seed":
    "After each hand the deck is rebuilt from the server's secret and the players' random numbers.",
  "fair.not": "What it cannot check",
  "fair.not.seed":
    "That the shuffle was random. That takes the seed, which would show folded cards too.",
  "fair.not.server": "Whoever runs the server can see every card, and also supplies this page.",

  "fair.receipts": "Receipts",
  "fair.receipts.text":
    "Check one on your own computer with “cardtable verify”. A reload clears this list.",
  "fair.save": "Save",
  "fair.save.hand": "Save the receipt of hand {hand}",
  "fair.save.failed": "Save this hand's receipt",
  "fair.hand.cards": "Deck unchanged.",
  "fair.hand.seed": "Deck unchanged, and rebuilt from its seed.",
  "fair.hand.own": "Your random number was accepted.",
  "fair.hand.without": "Dealt without a random number from this browser.",
  "fair.hand.withheld": "Re-roll: the number promised by {name} was left out.",
  "fair.hand.void": "Re-roll: this hand was called off.",

  "fair.warning": "Hand {hand} failed the deck check",
  "fair.details": "Details",
  "fair.advice": "The server is cheating or broken. Stop playing, and tell the others.",
  "fair.fault.changed": "A card is not the one that was sealed in the deck.",
  "fair.fault.misplaced": "A card came from the wrong place in the deck.",
  "fair.fault.twice": "The same card came twice.",
  "fair.fault.unopened": "A card came without its proof.",
  "fair.fault.promise": "The server changed what it had promised for the deal.",
  "fair.fault.nonce": "A player's random number was replaced.",
  "fair.fault.secret": "The server's secret is not the one that it promised.",
  "fair.fault.deck": "The deck is not the one that the shuffle gives.",
  "fair.fault.foreign": "A player had a card that was not dealt to them.",
  "fair.fault.table": "The table shows a card that was not dealt there.",
  "fair.fault.garbled": "The server's proofs cannot be read.",
  "log.event.withheld": "Re-roll: the deal went without the random number of {name}",
};
