export default {
  "installed.title": "Go to a table",
  "installed.text":
    "Paste an invitation. To bring a seat from your browser, open the table's menu there, press “Move to another device” and copy that link.",
  "installed.link": "The table's link",
  "installed.open": "Open the table",
  "installed.bad": "That is not a link to a table in this room. Copy the whole link and try again.",
};
