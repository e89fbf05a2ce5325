/** The words at a club's table. Model-translated. */

export default {
  "gate.title": "این میز مال یک باشگاه است",
  "gate.text": "اعضا اینجا با نام و رمزشان وارد می‌شوند.",
  "gate.stranger": "عضو نیستید؟ لینک خود باشگاه را از فرستنده بخواهید و آنجا عضو شوید.",
  "gate.signedOut": "از حساب خارج شدید: رمزتان عوض شد یا دستگاه دیگری تأیید شد. دوباره وارد شوید.",
  "member.sit": "نشستن با نام {name}",
  "member.back": "برگشتن به صندلی‌ام، با نام {name}",
  "member.signIn": "عضو {club} هستید؟ وارد شوید",
  "member.run": "ادارهٔ باشگاه",
  "member.host": "میزبان شدن",
  "member.host.text": "ادارهٔ این میز به شما می‌رسد و از میزبان کنونی گرفته می‌شود.",
};
