/** The table for added games. Model-translated. */
export default {
  "plain.turn": "نوبت شماست",
  "plain.pick": { other: "{count} ورق انتخاب کنید" },
  "plain.pickSome": "تا {count} ورق انتخاب کنید",
  "plain.over": "این دست تمام شد",
  "plain.cards": { other: "{count} ورق" },
  "plain.points": { other: "{amount} امتیاز" },
  "plain.comma": "، ",
  "plain.log.deal": "{cards} به شما رسید",
  "plain.log.opening": "{name} شروع می‌کند",
  "plain.log.play": "{name} {cards} را بازی کرد",
  "plain.log.trick": "{name} دست را برد",
  "plain.log.trickWorth": "{name} دست را برد: {points}",
  "plain.log.other": "{name}: {what}",
  "plain.replay.deal": "ورق‌ها پخش شد",
  "plain.guide": "روش بازی",
  "plain.guide.none": "این بازی توضیحی ندارد. روش آن را از میزبان بپرسید.",
};
