// Helpers for the elements of the page, and for its keys.

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A new last child of `parent`, of the class "mazekit-" + name. */
export function make(parent, tag, name = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  if (name) element.className = `mazekit-${name}`;
  element.textContent = text;
  return element;
}

/** Set an element's text, and spare the browser a new layout if it has that text already. */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Pale text means a dark page. */
export function themeOf(element) {
  return getComputedStyle(element).color.match(/[\d.]+/)?.[0] > 128 ? "dark" : "light";
}

/** Calls `fit` when a maze or a panel inside `el` has a new size, or the page has a new theme. */
export class LayoutObserver {
  constructor(el, fit) {
    [this.el, this.sizes] = [el, new ResizeObserver(fit)];
    this.themes = new MutationObserver(() => this.observe());
    this.themes.observe(document.body, { attributeFilter: ["data-jp-theme-name", "data-jp-theme-light"] });
    this.scheme = Object.assign(matchMedia("(prefers-color-scheme: dark)"), { onchange: () => this.observe() });
  }

  /** JupyterLab hides the page while it changes theme. A fresh watch fires once it has a size again. */
  observe() {
    this.sizes.disconnect();
    for (const box of this.el.querySelectorAll(".mazekit-maze, .mazekit-body")) this.sizes.observe(box);
  }

  disconnect() {
    this.sizes.disconnect();
    this.themes.disconnect();
    this.scheme.onchange = null;
  }
}

const isOurs = (event) => !(event.ctrlKey || event.metaKey || event.altKey || event.key === "Escape" || (event.shiftKey && event.key === "Enter"));

/** Plain keys stay in the widget: in the notebook, M would turn the cell into Markdown. */
export function keepKeys(root, signal) {
  root.addEventListener("keydown", (event) => isOurs(event) && event.stopPropagation());
  // Space would scroll the notebook away.
  root.addEventListener("keydown", (event) => event.key === " " && !event.target.matches("button, input, select, textarea") && event.preventDefault());
  // Notebook 7 and JupyterLite hear of a key before the widget does, unless its target has this attribute.
  const mark = (event) => root.contains(event.target) && event.target.toggleAttribute("data-lm-suppress-shortcuts", isOurs(event));
  addEventListener("keydown", mark, { signal, capture: true });
}

/** Shift+Enter centres the next cell, which pushes the player that it made off the top. */
export function comeIntoView(root, signal) {
  const cell = root.closest(".jp-Cell");
  const wasJustRun = [cell, cell?.nextElementSibling].some((each) => each?.classList.contains("jp-mod-active"));
  if (!wasJustRun || root.closest(".widget-output")) return;
  const watcher = new IntersectionObserver(([{ intersectionRatio }]) => {
    if (intersectionRatio < 1) root.scrollIntoView({ block: "nearest" });
  }, { threshold: [0, 0.5, 0.9, 1] });
  watcher.observe(root);
  const stop = () => watcher.disconnect();
  for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, stop, { signal, capture: true, once: true });
  setTimeout(stop, 1500);
}
