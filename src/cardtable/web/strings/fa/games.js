/** The words for choosing a game, in Persian (model-translated). */

export default {
  "game.hokm": "حکم",
  "game.pasur": "چهاربرگ",
  "games.poker": "پوکر",
  "games.kinds": "انتخاب بازی",
  "games.match": "بازی‌های امتیازی",
  "setup.language": "زبان میز",
  "setup.language.own": "زبان خود هر بازیکن",
  "join.bot": "از دور بعد جای یک ربات می‌نشینید، با همان امتیاز.",
  "switch.title": "یک بازی دیگر",
  "switch.text": "همه سر میز می‌مانند و لینک عوض نمی‌شود.",
  "switch.submit": "تغییر بازی میز",
  "switch.done": "بازی میز اکنون {game} است",

  "mix.horse": "HORSE",
  "mix.hose": "HOSE",
  "mix.half": "هولدم و اوماها",
  "mix.rotation": "چرخش دلخواه",
  "mix.choice": "به انتخاب دیلر",
  "tournament.option": "تورنمنت تک‌میز",
};
