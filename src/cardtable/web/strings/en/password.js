/** The words of a room that asks for a password. */

export default {
  "password.title": "This room has a password",
  "password.text": "It is needed only to make a table. Whoever runs the room has it.",
  "password.label": "Password",
  "password.submit": "Make the table",
  "password.missing": "Type the room's password.",
  "password.wrong": "That is not the room's password.",
};
