/** The words of a room that asks for a password. Model-translated. */

export default {
  "password.title": "این سرور رمز دارد",
  "password.text": "رمز فقط برای ساختن میز لازم است. آن را از گردانندهٔ سرور بگیرید.",
  "password.label": "رمز",
  "password.submit": "ساختن میز",
  "password.missing": "رمز سرور را بنویسید.",
  "password.wrong": "این رمز درست نیست.",
};
