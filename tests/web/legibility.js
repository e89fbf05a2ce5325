// What legibility.py runs in the page: a list of faults, in words.
(within) => {
  const [TEXT, CONTROL, FANNED] = [11, 40, 28];
  const CONTROLS = `button, a[href], input, select, textarea, summary, [role="button"],
    [role="checkbox"], [role="tab"]`;
  const root = [...document.querySelectorAll("dialog:modal")].pop() ?? document.querySelector(within);
  const faults = new Set();
  const style = (element) => getComputedStyle(element);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const report = (element, fault) => {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    const kind = element.closest("[class]")?.getAttribute("class");
    faults.add(`${element.localName} (${kind}) "${words}" ${fault}`);
  };
  // A box of one pixel holds words for screen readers.
  const forReaders = (one) =>
    one.offsetWidth <= 1 && one.offsetHeight <= 1 && style(one).overflowX !== "visible";
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !lineage(element).some(forReaders);
  const scaleOf = (element) =>
    lineage(element).reduce((scale, one) => {
      const { a, b } = new DOMMatrix(style(one).transform);
      return scale * Math.hypot(a, b) * (parseFloat(style(one).scale) || 1);
    }, 1);

  /** Whether part of a box is hidden for good, by an ancestor or by the screen's edge. */
  function isCut(element, box, slack) {
    return [["left", "right", "X", "Width"], ["top", "bottom", "Y", "Height"]].some(
      ([start, end, axis, extent]) => {
        let [from, to] = [box[start], box[end]];
        const give = axis === "Y" ? slack : 1;
        let fixed = false;
        for (const one of lineage(element)) {
          if (one === document.body) break;
          const { [`overflow${axis}`]: overflow, textOverflow, position, direction } = style(one);
          if (overflow !== "visible" && style(one).display !== "inline") {
            const edge = one.getBoundingClientRect();
            const shortened = axis === "X" ? textOverflow === "ellipsis"
              : style(one).webkitLineClamp !== "none";
            let [low, high] = [edge[start], edge[end]];
            if (overflow === "auto" || overflow === "scroll") {
              const spare = one[`scroll${extent}`] - one[`client${extent}`];
              const moved = axis === "Y" ? one.scrollTop
                : one.scrollLeft + (direction === "rtl" ? spare : 0);
              [low, high] = [low - moved, high + spare - moved];
            }
            if (shortened && to - from > high - low + 1 && axis === "X") {
              if (one.clientWidth < 2 * parseFloat(style(one).fontSize)) return true;
            } else if (!shortened && (from < low - give || to > high + give)) return true;
            const clamp = (at) => Math.min(Math.max(at, edge[start]), edge[end]);
            [from, to] = [clamp(from), clamp(to)];
          }
          if ((fixed = position === "fixed")) break;
        }
        // A page may scroll down, but never sideways.
        if (axis === "X") return from < -give || to > innerWidth + give;
        const page = document.documentElement;
        if (fixed || [page, document.body].some((one) => style(one).overflowY === "hidden"))
          return from < -give || to > innerHeight + give;
        return from + scrollY < -give || to + scrollY > page.scrollHeight + give;
      },
    );
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || element.closest("option, textarea") || !shown(element))
      continue;
    const drawn = element.getScreenCTM?.();
    const scale = drawn ? Math.hypot(drawn.a, drawn.b) : scaleOf(element);
    const size = parseFloat(style(element).fontSize) * scale;
    if (size < TEXT - 0.05) report(element, `is ${size.toFixed(1)} px`);
    if (drawn) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A line's box is taller than its letters.
    if (isCut(element, range.getBoundingClientRect(), size * 0.35)) report(element, "is cut off");
    const lines = new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size;
    if (lines > 2 && texts.currentNode.data.trim().length / lines < 2.5)
      report(element, "runs a letter or two to the line");
  }
  for (const card of root.querySelectorAll("svg.card"))
    if (shown(card) && isCut(card.parentElement, card.getBoundingClientRect(), 1))
      report(card.parentElement, "is cut off");

  const scrolled = [...document.querySelectorAll("*")]
    .filter((one) => one.scrollHeight > one.clientHeight || one.scrollWidth > one.clientWidth)
    .map((one) => [one, one.scrollLeft, one.scrollTop]);
  for (const control of root.querySelectorAll(CONTROLS)) {
    // A link in a sentence is as tall as its line, and a box to tick is pressed by its label.
    const ticked = control.matches("[type=checkbox], [type=radio], [type=file]");
    const target = (ticked && control.labels[0]) || control;
    if (!shown(target) || control.closest("[inert]") || control.matches("p a")) continue;
    if (isCut(target.parentElement, target.getBoundingClientRect(), 1)) {
      report(target, "is cut off");
      continue;
    }
    const { width, height } = target.getBoundingClientRect();
    const fanned = target.querySelector("svg.card") !== null;
    if (Math.min(width, height) < CONTROL - 0.5)
      report(target, `is ${Math.round(width)} by ${Math.round(height)} px`);
    if (style(target).pointerEvents === "none") continue;
    target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    const box = target.getBoundingClientRect();
    const at = (x, y) => document.elementFromPoint(box.left + x, box.top + y);
    if (fanned) {
      const clear = (y) =>
        Array.from({ length: width }, (_, x) => at(x + 0.5, y)).filter((one) => target.contains(one));
      const strip = Math.max(clear(height * 0.25).length, clear(height * 0.5).length);
      if (strip < FANNED - 1) report(target, `shows a strip of ${strip} px`);
    } else {
      const points = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
      const over = points.map(([x, y]) => at(x * width, y * height))
        .find((one) => one && !target.contains(one) && !one.contains(target));
      if (over) report(target, `is covered by ${over.localName} (${over.getAttribute("class")})`);
    }
    for (const [one, left, top] of scrolled) one.scrollTo({ left, top, behavior: "instant" });
  }
  return [...faults];
}
