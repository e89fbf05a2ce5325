/** How many times its usual size the browser's text is set to be. */
export function textGrowth() {
  return Math.max(1, parseFloat(getComputedStyle(document.documentElement).fontSize) / 16);
}
