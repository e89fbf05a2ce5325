/** The words at a club's door, and its refusals. */

export default {
  "door.new": "I am new here",
  "door.member": "I am a member",
  "door.tagline": "A club for friends who play cards together.",
  "door.join": "Join the club",
  "door.join.text": "You join once. Your name and PIN let you in again on any phone.",
  "door.owner.text": "Your club is made. Choose your name and PIN, and you are its owner on any phone.",
  "door.pin": "PIN",
  "door.pin.new": "New PIN, 6 or more characters",
  "door.pin.show": "Show",
  "door.pin.hide": "Hide",
  "door.signIn": "Sign in",
  "door.ask": "Ask the owner",
  "door.ask.text": "Forgot your PIN? Type your name above, and the owner can let you in.",
  "door.waiting": "Tell the owner or an admin this code. They let you in from the club's page.",
  "door.refused": "Your request was refused, or nobody answered it in 15 minutes. You can ask again.",
  "door.wait": {
    one: "Too many tries. Wait {count} minute, or ask the owner to let you in.",
    other: "Too many tries. Wait {count} minutes, or ask the owner to let you in.",
  },
  "door.taken": "A member has that name. If it is you, choose “I am a member”. If not, pick another.",
  "door.signedOut": "This browser has been signed out. Sign in again.",

  "error.wrong-pin": "No member has that name and PIN.",
  "error.bad-pin": "A PIN has 6 to 200 characters.",
  "error.removed": "You have been removed from this club. Its owner can take you back.",
  "error.club-closed": "This club takes no new members now. Its owner can open the door.",
  "error.unknown-member": "No member has that name.",
  "error.unknown-club": "This club is no longer here.",
  "error.unreadable-club": "This club's record is damaged, or from a newer version of the room.",
};
