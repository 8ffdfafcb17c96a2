// Lists what scrolls, spills, overlaps or is too small to tap, in the open panel or the page.
// With `mayScroll` a whole panel may scroll down. So may the page, once the cards can shrink no
// further or if the words beside them are taller than the window.
({ leastTarget = 44, mayScroll = false }) => {
  const faults = [];
  const panel = document.querySelector(".layer.open .panel");
  const root = panel ?? document.querySelector(".app");
  const name = (node) => (node.ariaLabel || node.textContent || node.id).trim().slice(0, 30);
  const inside = (a, b) => a.left > b.left - 0.6 && a.right < b.right + 0.6;
  const scrolls = (node) => node.scrollHeight > node.clientHeight + 1 && getComputedStyle(node).overflowY === "auto";
  const page = document.documentElement;
  page.scrollTop = 0;

  const cloth = getComputedStyle(document.querySelector(".cloth"));
  const wordsEnd = document.querySelector(".foot").getBoundingClientRect().bottom + 8;
  const beside = getComputedStyle(document.querySelector(".app")).gridTemplateAreas.includes("cloth foot");
  const noRoom = parseFloat(cloth.height) < parseFloat(cloth.minHeight) + 1 || (beside && wordsEnd > innerHeight);
  if (page.scrollWidth > innerWidth || (page.scrollHeight > innerHeight && !(mayScroll && noRoom))) faults.push("page scrolls");
  const body = root.querySelector(".panel-body");
  if (panel && scrolls(panel) && !mayScroll) faults.push("panel scrolls");
  if (body && scrolls(body) && body.clientHeight < 7 * parseFloat(getComputedStyle(body).fontSize)) faults.push("cramped: body");

  const things = [];
  for (const target of root.querySelectorAll("button, a, input, textarea, select, summary")) {
    if (!target.checkVisibility({ visibilityProperty: true }) || getComputedStyle(target).clipPath === "inset(50%)") continue;
    const box = target.getBoundingClientRect();
    const least = panel ? 44 : leastTarget;
    if (Math.min(box.width, box.height) < least - 0.01) faults.push(`small: ${name(target)}`);
    if (!target.matches(".sub, input[type=radio]")) things.push([target, box]);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility({ visibilityProperty: true }) || parent.closest(".visually-hidden, .tap")) continue;
    range.selectNode(text);
    const holder = parent.closest("button, label, td, th, summary, .tile, .results > div, .sum, .history, #dailies, .notice, .panel, .app");
    const style = getComputedStyle(parent);
    const ellipsized = style.textOverflow === "ellipsis" && text.data.includes("W".repeat(12));
    if (!ellipsized && !inside(range.getBoundingClientRect(), holder.getBoundingClientRect())) faults.push(`spills: ${name(text)}`);
    if (panel || parent.closest("h1, .sub, .strip, .goal, .tile b, .letters, .numbers")) {
      const slack = parseFloat(style.fontSize) * 0.2; // Above and below its letters.
      for (const line of range.getClientRects()) things.push([text, new DOMRect(line.x, line.y + slack, line.width, line.height - 2 * slack)]);
    }
  }
  for (const badge of root.querySelectorAll(".tile .badge, .row .icon, .small-board, .stars")) {
    if (badge.checkVisibility()) things.push([badge, badge.getBoundingClientRect()]);
  }

  // What scrolls can be reached anywhere along its scroller's length.
  const scrollers = [root.querySelector(".timeline, #rows, .scroller"), root.querySelector("[data-table|=learn]"), body, panel].filter((node) => node && scrolls(node));
  const placed = [...things, [root, root.getBoundingClientRect()]].map(([node, box]) => {
    const scroller = scrollers.find((outer) => outer !== node && outer.contains(node));
    const top = scroller ? scroller.getBoundingClientRect().top - scroller.scrollTop : 0;
    const length = scroller?.scrollHeight ?? (panel ? innerHeight : page.scrollHeight);
    const slack = scroller ? 1 : 0.1;
    if (box.left < 0 || box.right > innerWidth + 0.1 || box.top < top || box.bottom > top + length + slack) faults.push(`off screen: ${name(node)}`);
    return { node, box, scroller };
  });
  placed.forEach((a, index) => placed.slice(index + 1).forEach((b) => {
    const overlap = Math.min(Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left),
                             Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top));
    if (overlap <= 0.6 || a.scroller !== b.scroller || a.node.contains(b.node) || b.node.contains(a.node)) return;
    const covered = [a, b].some(({ node }) => node.parentElement.closest(".notice, #caption"));
    if (!covered) faults.push(`overlap: ${name(a.node)} / ${name(b.node)}`);
  }));
  return faults;
}
