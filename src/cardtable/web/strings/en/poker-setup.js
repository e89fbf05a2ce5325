/** The words of poker's settings. */

export default {
  "games.flop": "Hold'em and Omaha",
  "games.stud": "Stud",
  "games.draw": "Draw",

  "stakes.small": "Small blind",
  "stakes.big": "Big blind",
  "stakes.big.low": "The big blind must be at least the small blind.",
  "stakes.stack": "Buy-in",
  "stakes.stack.low": "The buy-in must be at least the big blind.",
  "stakes.ante": "Ante",
  "stakes.ante.usual": "Only in stud",

  "limit.label": "Betting",
  "limit.usual": "As usual",
  "limit.no": "No limit",
  "limit.pot": "Pot limit",
  "limit.fixed": "Fixed limit",

  "mix.label": "Mix",
  "mix.none": "One game all night",
  "mix.horse": "HORSE",
  "mix.hose": "HOSE",
  "mix.half": "Hold'em and Omaha",
  "mix.rotation": "Custom rotation",
  "mix.choice": "Dealer's choice",
  "mix.games": "Games in the mix",
  "mix.games.few": "Tick at least two games to mix.",
  "mix.hands": "Hands of each game",
  "mix.hands.orbit": "Once round the table",

  "rebuys.label": "Rebuys",
  "rebuys.free": "Whenever a player is out of chips",
  "rebuys.ask": "If the host approves",
  "rebuys.off": "None",

  "tournament.option": "Sit-and-go tournament",
  "tournament.option.text": "The blinds rise until one player has every chip.",
  "tournament.levels": "Hands before the blinds rise",
  "straddles.option": "Straddles",
  "straddles.option.text": "The first to act may post a third, doubled blind.",
  "twice.option": "Run it twice",
  "twice.option.text": "All-in players may agree to deal two boards.",
  "seed.option": "Shared seed",
  "seed.option.text":
    "Each browser shuffles the deck itself, so a determined friend could peek at every card.",
  "seed.options": "For experts: the shuffle",
  "reveal.option": "Reveal the seed",
  "reveal.option.text": "Lets players check the shuffle, but shows every card after each hand.",
};
