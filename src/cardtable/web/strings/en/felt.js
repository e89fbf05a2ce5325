/** The seats at any game's table. */

export default {
  "felt.empty": "Empty",
  "felt.bot": "Bot",
  "felt.away": "Away",
  "felt.sittingOut": "Sitting out",
  "felt.waiting": "Waiting",
  "felt.next": "Next: {name}",
  "felt.leaving": "Leaving",
};
