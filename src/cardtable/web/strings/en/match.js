/** The words of any match for points: its score, its turns, its teams and its end. */

export default {
  "match.we": "We",
  "match.they": "They",
  "match.pair": "{first} and {second}",
  "match.target": "to {target}",
  "match.goal": { one: "Played to {count} point", other: "Played to {count} points" },
  "match.sheet": "Score sheet",
  "match.hand": "Hand",
  "match.total": "Total",

  "match.turn": "Waiting for {name}",
  "match.turn.yours": "Your turn",
  "match.turn.dropped": "Waiting for {name}, who dropped",
  "match.paused": "The game is paused",
  "match.short": "Waiting for players",
  "match.dropped": "{name} dropped",
  "match.cover": "Let a bot play",
  "match.covered": "A bot plays for {name}",
  "match.covered.you": "A bot is playing for you",
  "match.back": "I'm back",
  "match.tag.covered": "Bot plays",
  "match.tag.dropped": "Dropped",

  "match.teams": "Partners sit opposite each other. Change seats to choose yours.",
  "match.team": "Team {number}",
  "match.team.yours": "Your team",
  "match.move": "Sit here",
  "match.swap": "Swap",
  "match.swap.label": "Swap seats with {name}",
  "match.partners": "Change partners",

  "match.won.you": "You won!",
  "match.won": { one: "{names} wins", other: "{names} win" },
  "match.unfinished": "The match was not finished",
  "match.download": "Download the hands",
  "match.again": "Rematch",
  "match.awaited": "The host can start a rematch, or another game.",

  "match.keys.choose": "Choose a card",
  "match.keys.play": "Lift it, then play it",

  "log.event.match": "A new match begins",
  "log.event.misdeal": "A misdeal: the cards are dealt again",
  "log.event.covered": "A bot plays for {name}",
  "log.event.uncovered": "{name} is back",
  "log.event.moved": "{name} changes seats",
};
