/** Hints: the move, and then the reason. */

export default {
  "hint.do.fold": "Fold.",
  "hint.do.check": "Check.",
  "hint.do.call": "Call.",
  "hint.do.raise": "Make it {amount}.",
  "hint.do.bring-in": "Post the bring-in.",
  "hint.do.stand-pat": "Stand pat.",
  "hint.do.run-once": "Run it once.",
  "hint.do.run-twice": "Run it twice.",
  "hint.do.discard": "Discard: {cards}.",
  "hint.do.trump": "Name trump: {trump}.",
  "hint.do.redeal": "Ask for a new deal.",
  "hint.do.keep": "Keep it.",
  "hint.do.reject": "Reject it.",
  "hint.do.play": "Play the {card}.",
  "hint.do.take": "Play the {card} and take: {cards}.",

  "hint.forced": "It is your only move.",
  "hint.best": "That did best over the deals that fit what you have seen.",
  "hint.blueprint": "The expert does that {often}% of the time. You win about {chance}%.",
  "hint.blueprint.facing":
    "The expert does that {often}% of the time. You win about {chance}%, and a call needs {needed}%.",
  "hint.blueprint.later":
    "The expert does that {often}% of the time. This hand does badly against the bets that may follow.",
  "hint.value": "You win about {chance}% of the time, so build the pot.",
  "hint.good-price": "You win about {chance}% of the time, and need {needed}%.",
  "hint.bad-price": "You win about {chance}% of the time, but need {needed}%.",
  "hint.free": "You win about {chance}% of the time, and staying in is free.",
  "hint.bluff": "It is a bluff: better hands may fold.",
  "hint.trump": "Your five cards do best with it.",
  "hint.takes-trick": "It should take the trick.",
  "hint.partner-has-it": "Your partner is winning the trick.",
  "hint.saves-cards": "It saves your better cards for later.",
  "hint.sur": "That is a sur.",
  "hint.points": "Points taken: {points}.",
  "hint.safe": "It leaves the next player least to take.",
};
