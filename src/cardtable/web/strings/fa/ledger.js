/** The ledger, settling up, and buying chips. Model-translated. */

export default {
  "ledger.bought": "خرید",
  "ledger.stack": "موجودی",
  "ledger.gone": "رفته",
  "ledger.note": "دورِ در جریان هنوز حساب نشده است.",
  "ledger.csv": "دانلود فایل CSV",

  "settle.title": "چه کسی به چه کسی بدهد",
  "settle.named": "تسویه‌حساب {name}",
  "settle.pays": "از {from} به {to}",
  "settle.line": "از {from} به {to}: {amount}",
  "settle.even": "کسی بدهکار نیست.",
  "settle.copy": "کپی برای پیام‌رسان",
  "settle.copied": "کپی شد",
  "settle.uncopied": "مرورگر متن را کپی نکرد. متن انتخاب شده است؛ خودتان کپی‌اش کنید.",

  "topUp.amount": "مبلغ، تا {most}",
  "buy.submit": "خرید ژتون",
  "buy.ask": "درخواست از میزبان",
  "buy.text": "در دفتر حساب ثبت می‌شود و از دور بعد به بازی می‌آید.",
  "buy.done": "ژتون‌هایتان از دور بعد به بازی می‌آید.",
};
