/** The words of any match for points, in Persian (model-translated). */

export default {
  "match.we": "ما",
  "match.they": "آن‌ها",
  "match.pair": "{first} و {second}",
  "match.target": "تا {target}",
  "match.goal": { other: "بازی تا {count} امتیاز" },
  "match.sheet": "جدول امتیاز",
  "match.hand": "دور",
  "match.total": "جمع",

  "match.turn": "در انتظار {name}",
  "match.turn.yours": "نوبت شماست",
  "match.turn.dropped": "در انتظار {name} که اتصالش قطع شده",
  "match.paused": "بازی متوقف شده است",
  "match.short": "در انتظار بازیکنان",
  "match.dropped": "اتصال {name} قطع شد",
  "match.cover": "ربات بازی کند",
  "match.covered": "ربات به جای {name} بازی می‌کند",
  "match.covered.you": "ربات به جای شما بازی می‌کند",
  "match.back": "برگشتم",
  "match.tag.covered": "با ربات",
  "match.tag.dropped": "قطع شده",

  "match.teams": "یارها روبه‌روی هم می‌نشینند. برای انتخاب یار، جایتان را عوض کنید.",
  "match.team": "تیم {number}",
  "match.team.yours": "تیم شما",
  "match.move": "نشستن",
  "match.swap": "تعویض جا",
  "match.swap.label": "تعویض جا با {name}",
  "match.partners": "تغییر یارها",

  "match.won.you": "شما بردید!",
  "match.won": { one: "{names} برد", other: "{names} بردند" },
  "match.unfinished": "بازی ناتمام ماند",
  "match.download": "دانلود دورها",
  "match.again": "بازی دوباره",
  "match.awaited": "میزبان می‌تواند همین بازی یا بازی دیگری را شروع کند.",

  "match.keys.choose": "انتخاب ورق",
  "match.keys.play": "بالا آوردن و بازی کردن ورق",

  "log.event.match": "بازی تازه‌ای شروع می‌شود",
  "log.event.misdeal": "ورق‌ها دوباره پخش می‌شود",
  "log.event.covered": "ربات به جای {name} بازی می‌کند",
  "log.event.uncovered": "{name} برگشت",
  "log.event.moved": "{name} جایش را عوض کرد",
};
