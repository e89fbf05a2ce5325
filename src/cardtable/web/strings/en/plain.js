/** The table for added games. */
export default {
  "plain.turn": "Your turn",
  "plain.pick": { one: "Pick a card", other: "Pick {count} cards" },
  "plain.pickSome": "Pick up to {count} cards",
  "plain.over": "The hand is over",
  "plain.cards": { one: "{count} card", other: "{count} cards" },
  "plain.points": { one: "{amount} point", other: "{amount} points" },
  "plain.comma": ", ",
  "plain.log.deal": "You get {cards}",
  "plain.log.opening": "{name} begins",
  "plain.log.play": "{name} plays {cards}",
  "plain.log.trick": "{name} takes the trick",
  "plain.log.trickWorth": "{name} takes the trick: {points}",
  "plain.log.other": "{name}: {what}",
  "plain.replay.deal": "The cards are dealt",
  "plain.guide": "How to play",
  "plain.guide.none": "This game came without a description. Ask the host how it is played.",
};
