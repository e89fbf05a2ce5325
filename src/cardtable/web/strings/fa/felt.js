/** The seats at any game's table. Model-translated. */

export default {
  "felt.empty": "خالی",
  "felt.bot": "ربات",
  "felt.away": "غایب",
  "felt.sittingOut": "در استراحت",
  "felt.waiting": "منتظر",
  "felt.next": "بعدی: {name}",
  "felt.leaving": "در حال خروج",
};
