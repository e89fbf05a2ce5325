/** The ledger, settling up, and buying chips. */

export default {
  "ledger.bought": "Bought",
  "ledger.stack": "Stack",
  "ledger.gone": "Left",
  "ledger.note": "The hand in play is not counted yet.",
  "ledger.csv": "Download as CSV",

  "settle.title": "Who pays whom",
  "settle.named": "{name}: who pays whom",
  "settle.pays": "{from} pays {to}",
  "settle.line": "{from} pays {to} {amount}",
  "settle.even": "Nobody owes anything.",
  "settle.copy": "Copy for a chat",
  "settle.copied": "Copied",
  "settle.uncopied": "This browser would not copy it. The text is selected: copy it by hand.",

  "topUp.amount": "Amount, up to {most}",
  "buy.submit": "Buy chips",
  "buy.ask": "Ask the host",
  "buy.text": "They go in the ledger, and play from the next deal.",
  "buy.done": "Your chips play from the next deal.",
};
