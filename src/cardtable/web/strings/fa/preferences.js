export default {
  "prefer.avatar": "آواتار شما",
  "prefer.sound": "صدا",
  "prefer.sound.text": "زنگی آرام وقتی نوبت شما می‌شود.",
  "prefer.effects": "ورق و ژتون",
  "prefer.effects.text": "صدایشان را هنگام بازی بشنوید.",
  "prefer.vibrate": "لرزش",
  "prefer.vibrate.text": "لرزشی کوتاه وقتی نوبت شما می‌شود.",
  "prefer.awake": "روشن ماندن صفحه",
  "prefer.awake.text": "تا وقتی سر بازی نشسته‌اید.",
  "prefer.notify": "اعلان نوبت",
  "prefer.notify.text": "وقتی این صفحه در پس‌زمینه است و نوبت شما می‌شود.",
  "prefer.notify.refused": "مرورگر اجازهٔ اعلان نداد. تنظیمات آن را برای این سایت ببینید.",
  "prefer.notify.absent":
    "این مرورگر اینجا نمی‌تواند نوبتتان را اعلان کند. نشانی https لازم است، و در آیفون باید اتاق را به صفحهٔ اصلی گوشی اضافه کنید.",
};
