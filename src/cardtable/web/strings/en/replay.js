/** Finished hands: their list, the player, and hand-history files. */

export default {
  "replay.history": "Hand history",
  "replay.none": "No hand has finished yet. Each one will be here, to replay or download.",
  "replay.hand": "Hand {number}",
  "replay.won": "+{amount}",
  "replay.lost": "−{amount}",
  "replay.even": "{amount}",
  "replay.older": "Show older hands",
  "replay.download": "Download this hand",
  "replay.downloadAll": "Download all hands",

  "replay.first": "First step",
  "replay.back": "Step back",
  "replay.play": "Play",
  "replay.pause": "Pause",
  "replay.forward": "Step forward",
  "replay.last": "Last step",
  "replay.scrubber": "Step of the hand",
  "replay.count": "{step} / {steps}",

  "replay.poker.start": "Before the deal",
  "replay.poker.ante": "The antes go in",
  "replay.poker.deal": "The cards are dealt",
  "replay.poker.end": "The record ends here",

  "replay.another": "Open another file",
  "replay.badFile": "This file cannot be opened",
  "replay.badHand": "Hand {number} cannot be replayed",
  "replay.badAction": "Hand {number} goes wrong at action {action}",
  "replay.noHands": "There are no hands in it.",
  "replay.tooLarge":
    "The page opens files of up to {most} kB. Split it, or read it with “cardtable replay”.",
  "error.damaged-hand": "That hand is damaged in the room's database.",
  "replay.later": "Show more hands",
  "replay.damaged": "It is damaged in the room's database.",
  "replay.savedWithout": "Damaged, and left out of the download: {hands}",
};
