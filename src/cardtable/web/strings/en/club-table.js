/** The words at a club's table. */

export default {
  "gate.title": "This is a club's table",
  "gate.text": "Members sign in here with their name and PIN.",
  "gate.stranger": "Not a member? Ask whoever sent you this for the club's own link, and join there.",
  "gate.signedOut": "You were signed out: your PIN was changed, or another device was approved. Sign in again.",
  "member.sit": "Sit down as {name}",
  "member.back": "Back to my seat, as {name}",
  "member.signIn": "A member of {club}? Sign in",
  "member.run": "Run the club",
  "member.host": "Become the host",
  "member.host.text": "You get this table's controls, and its present host loses them.",
};
