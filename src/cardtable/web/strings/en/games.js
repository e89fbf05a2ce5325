/** The words for choosing a game, on the home page and at a table that changes its game. */

export default {
  "game.hokm": "Hokm",
  "game.pasur": "Pasur",
  "games.poker": "Poker",
  "games.kinds": "What to play",
  "games.match": "Matches for points",
  "setup.language": "Table's language",
  "setup.language.own": "Each player's own",
  "join.bot": "You take over a bot's seat and its score at the next deal.",
  "switch.title": "Play another game",
  "switch.text": "Everyone stays, and the link is the same.",
  "switch.submit": "Switch the table",
  "switch.done": "The table now plays {game}",

  "mix.horse": "HORSE",
  "mix.hose": "HOSE",
  "mix.half": "Hold'em and Omaha",
  "mix.rotation": "Custom rotation",
  "mix.choice": "Dealer's choice",
  "tournament.option": "Sit-and-go tournament",
};
