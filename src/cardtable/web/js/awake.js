/** Keeps the screen awake, where the browser can. */

/**
 * Holds the lock while `wanted`, until `signal` ends. A browser lets go of it whenever the page is hidden.
 * @param {AbortSignal} signal
 * @param {() => boolean} [wanted]
 * @returns {() => void} Call it when `wanted` may have changed.
 */
export function keepAwake(signal, wanted = () => true) {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  function update() {
    if (!signal.aborted && !document.hidden && wanted()) {
      // A refusal, as for a low battery, is tried again at the next change or press.
      lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("click", update, { signal });
  signal.addEventListener("abort", update);
  return update;
}
