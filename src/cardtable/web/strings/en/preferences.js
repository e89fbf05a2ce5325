export default {
  "prefer.avatar": "Your avatar",
  "prefer.sound": "Sound",
  "prefer.sound.text": "A soft chime on your turn.",
  "prefer.effects": "Cards and chips",
  "prefer.effects.text": "Hear them as they are played.",
  "prefer.vibrate": "Vibration",
  "prefer.vibrate.text": "A short buzz on your turn.",
  "prefer.awake": "Keep the screen on",
  "prefer.awake.text": "While you have a seat in a game.",
  "prefer.notify": "Notify me",
  "prefer.notify.text": "Of your turn, while this page is in the background.",
  "prefer.notify.refused": "The browser did not allow notifications. See its settings for this site.",
  "prefer.notify.absent":
    "This browser cannot notify you of your turn here. That takes an https address, and on an iPhone, adding the room to the home screen.",
};
