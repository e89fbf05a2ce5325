/** The words of poker's settings. Model-translated. */

export default {
  "games.flop": "هولدم و اوماها",
  "games.stud": "استاد",
  "games.draw": "تعویضی",

  "stakes.small": "بلایند کوچک",
  "stakes.big": "بلایند بزرگ",
  "stakes.big.low": "بلایند بزرگ نباید از بلایند کوچک کمتر باشد.",
  "stakes.stack": "ورودی",
  "stakes.stack.low": "ورودی نباید از بلایند بزرگ کمتر باشد.",
  "stakes.ante": "آنته",
  "stakes.ante.usual": "فقط در استاد",

  "limit.label": "سقف شرط",
  "limit.usual": "طبق معمول",
  "limit.no": "نولیمیت",
  "limit.pot": "پات‌لیمیت",
  "limit.fixed": "لیمیت ثابت",

  "mix.label": "ترکیب بازی‌ها",
  "mix.none": "یک بازی تا آخر",
  "mix.horse": "HORSE",
  "mix.hose": "HOSE",
  "mix.half": "هولدم و اوماها",
  "mix.rotation": "چرخش دلخواه",
  "mix.choice": "به انتخاب دیلر",
  "mix.games": "بازی‌های ترکیب",
  "mix.games.few": "دست‌کم دو بازی را انتخاب کنید.",
  "mix.hands": "تعداد دور هر بازی",
  "mix.hands.orbit": "یک چرخش کامل میز",

  "rebuys.label": "خرید دوباره",
  "rebuys.free": "هر وقت ژتون کسی تمام شد",
  "rebuys.ask": "با تأیید میزبان",
  "rebuys.off": "ندارد",

  "tournament.option": "تورنمنت تک‌میز",
  "tournament.option.text": "بلایندها بالا می‌رود تا همهٔ ژتون‌ها به یک نفر برسد.",
  "tournament.levels": "تعداد دور تا افزایش بلایندها",
  "straddles.option": "استرادل",
  "straddles.option.text": "نفر اول می‌تواند بلایند سومی، دو برابر بلایند بزرگ، بگذارد.",
  "twice.option": "دو بار پخش",
  "twice.option.text": "بازیکنان آل‌این می‌توانند توافق کنند ورق‌های وسط دو بار پخش شود.",
  "seed.option": "بُر مشترک",
  "seed.option.text":
    "هر مرورگر خودش بر می‌زند، پس دوستی که خیلی پیگیر باشد می‌تواند همهٔ ورق‌ها را ببیند.",
  "seed.options": "برای حرفه‌ای‌ها: بر زدن",
  "reveal.option": "فاش کردن راز بُر",
  "reveal.option.text": "بُر را می‌شود بررسی کرد، ولی پس از هر دور همهٔ ورق‌ها معلوم می‌شود.",
};
