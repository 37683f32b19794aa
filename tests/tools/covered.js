// Finds what lies over what on a page.

/** Runs in the page. Lists each control that misses its own tap, and each text that lies on another. */
export function coveredParts() {
  const within = document.querySelector("dialog[open]") ?? document.body;
  const name = (element) => (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const overlap = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1.5 && bottom - top > 1.5;
  const clipped = (box, element) => {
    for (; element !== document.body; element = element.parentElement) {
      if (getComputedStyle(element).overflow !== "visible") {
        box = overlap(box, element.getBoundingClientRect());
      }
    }
    return box;
  };

  const faults = [];
  const mustFit = Boolean(document.querySelector(".play"));
  const selector = "button, a[href], select, input, textarea, summary, .board";
  const controls = [...within.querySelectorAll(selector)].filter(isShown);
  for (const control of controls) {
    // A row that is scrolled out of its list is not a visible control.
    const { left, right, top, bottom } = clipped(
      control.getClientRects()[0],
      control.parentElement,
    );
    const box = { x: left, y: top, width: right - left, height: bottom - top };
    if (box.width < 8 || box.height < 8) {
      if (!control.closest(".moments, .panel")) faults.push(`"${name(control)}" is cut off`);
      continue;
    }
    for (const [across, down] of [
      [0.5, 0.5],
      [0.2, 0.2],
      [0.8, 0.2],
      [0.2, 0.8],
      [0.8, 0.8],
    ]) {
      const hit = document.elementFromPoint(box.x + across * box.width, box.y + down * box.height);
      if (!hit && mustFit) faults.push(`"${name(control)}" is off the screen`);
      if (hit && !control.contains(hit)) faults.push(`"${name(control)}" is under "${name(hit)}"`);
    }
  }

  const lines = [];
  const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || !isShown(element) || element.closest(".board")) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    // A line that ends in an ellipsis is listed twice, the second time as it is shown.
    const byTop = new Map([...range.getClientRects()].map((line) => [line.top, line]));
    for (const { left, right, top, bottom, height } of byTop.values()) {
      // A font's box is taller than its letters.
      const box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      lines.push({ element, box: clipped(box, element) });
    }
  }
  for (const [index, { element, box }] of lines.entries()) {
    // Falling Blocks puts its state on its well, which is at rest.
    const isMeant = (control) =>
      (control.closest("label") ?? control).contains(element) ||
      (control.matches(".board") && element.closest(".veil"));
    const under = [
      ...lines.slice(0, index),
      ...controls
        .filter((control) => !isMeant(control))
        .map((control) => ({
          element: control,
          box: clipped(control.getClientRects()[0], control.parentElement),
        })),
    ];
    for (const other of under.filter((other) => hasArea(overlap(box, other.box)))) {
      faults.push(`"${name(element)}" lies on "${name(other.element)}"`);
    }
    if (hasArea(box) && (box.right > innerWidth + 1 || box.left < -1)) {
      faults.push(`"${name(element)}" runs off the screen`);
    }
  }
  return [...new Set(faults)];
}
