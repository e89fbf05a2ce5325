/** Finished hands: their list, the player, and hand-history files. Model-translated. */

export default {
  "replay.history": "تاریخچه",
  "replay.none": "هنوز دوری تمام نشده است. هر دور را همین‌جا می‌شود دوباره دید یا دانلود کرد.",
  "replay.hand": "دور {number}",
  // A sign stands left of its number, so the two are isolated left to right.
  "replay.won": "\u2066+{amount}\u2069",
  "replay.lost": "\u2066−{amount}\u2069",
  "replay.even": "{amount}",
  "replay.older": "دورهای قدیمی‌تر",
  "replay.download": "دانلود این دور",
  "replay.downloadAll": "دانلود همهٔ دورها",

  "replay.first": "گام اول",
  "replay.back": "گام قبل",
  "replay.play": "پخش",
  "replay.pause": "توقف",
  "replay.forward": "گام بعد",
  "replay.last": "گام آخر",
  "replay.scrubber": "گام این دور",
  "replay.count": "\u2067{step} از {steps}\u2069",

  "replay.poker.start": "پیش از پخش ورق",
  "replay.poker.ante": "آنته‌ها گذاشته شد",
  "replay.poker.deal": "ورق‌ها پخش شد",
  "replay.poker.end": "سابقه همین‌جا تمام می‌شود",

  "replay.another": "باز کردن فایل دیگر",
  "replay.badFile": "این فایل باز نمی‌شود",
  "replay.badHand": "دور {number} را نمی‌شود بازپخش کرد",
  "replay.badAction": "دور {number} در حرکت {action} ایراد دارد",
  "replay.noHands": "هیچ دوری در آن نیست.",
  "replay.tooLarge":
    "این صفحه فایل‌های تا {most} کیلوبایت را باز می‌کند. " +
    "فایل را چند تکه کنید یا آن را با «cardtable replay» بخوانید.",
  "error.damaged-hand": "این دور در پایگاه دادهٔ اتاق آسیب دیده است.",
  "replay.later": "دورهای بعدی",
  "replay.damaged": "این دور در پایگاه دادهٔ اتاق آسیب دیده است.",
  "replay.savedWithout": "دورهای آسیب‌دیده دانلود نشد: {hands}",
};
