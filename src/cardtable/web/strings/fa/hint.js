/** Hints: the move, and then the reason. Model-translated. */

export default {
  "hint.do.fold": "فولد کنید.",
  "hint.do.check": "چک کنید.",
  "hint.do.call": "کال کنید.",
  "hint.do.raise": "شرط را به {amount} برسانید.",
  "hint.do.bring-in": "شرط اجباری را بگذارید.",
  "hint.do.stand-pat": "ورقی عوض نکنید.",
  "hint.do.run-once": "یک بار پخش شود.",
  "hint.do.run-twice": "دو بار پخش شود.",
  "hint.do.discard": "دور بیندازید: {cards}.",
  "hint.do.trump": "حکم کنید: {trump}.",
  "hint.do.redeal": "پخش دوباره بخواهید.",
  "hint.do.keep": "نگهش دارید.",
  "hint.do.reject": "برش ندارید.",
  "hint.do.play": "{card} را بازی کنید.",
  "hint.do.take": "{card} را بازی کنید و بردارید: {cards}.",

  "hint.forced": "تنها حرکت شماست.",
  "hint.best": "با توجه به ورق‌هایی که دیده‌اید، این بهترین نتیجه را داد.",
  "hint.blueprint": "ربات خبره {often}٪ وقت‌ها همین کار را می‌کند. حدود {chance}٪ شانس برد دارید.",
  "hint.blueprint.facing":
    "ربات خبره {often}٪ وقت‌ها همین کار را می‌کند. حدود {chance}٪ شانس برد دارید و کال {needed}٪ لازم دارد.",
  "hint.blueprint.later":
    "ربات خبره {often}٪ وقت‌ها همین کار را می‌کند. این دست در برابر شرط‌های بعدی ضعیف است.",
  "hint.value": "حدود {chance}٪ شانس برد دارید؛ پات را بزرگ کنید.",
  "hint.good-price": "حدود {chance}٪ شانس برد دارید و {needed}٪ کافی است.",
  "hint.bad-price": "حدود {chance}٪ شانس برد دارید، اما {needed}٪ لازم است.",
  "hint.free": "حدود {chance}٪ شانس برد دارید و ماندن هزینه‌ای ندارد.",
  "hint.bluff": "بلوف است: شاید دست‌های بهتر فولد کنند.",
  "hint.trump": "پنج ورق شما با این حکم بهترین نتیجه را می‌دهد.",
  "hint.takes-trick": "احتمالاً این دست را می‌برد.",
  "hint.partner-has-it": "این دست فعلاً با یار شماست.",
  "hint.saves-cards": "ورق‌های بهترتان برای بعد می‌ماند.",
  "hint.sur": "سور می‌شود.",
  "hint.points": "امتیازی که می‌گیرید: {points}.",
  "hint.safe": "کمترین چیز را برای نفر بعد می‌گذارد.",
};
