// A maze that a person walks, with the arrow keys or by tapping.
import { ARROWS, LayoutObserver, make, themeOf, write } from "./elements.js";
import { Painter } from "./painter.js";
import { ACTIVE, DONE, Grid, Preview, ROUTE, UNSEEN, numbers } from "./scene.js";

const NO_WALLS = 63; // how a cell looks in the fog
const [TOO_SMALL, ENLARGED] = [9, 24]; // pixels to a cell
const PHONE = "(pointer: coarse), (max-width: 480px)";
const SIGNS = { ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };
const rounded = (number) => Number(number.toPrecision(10));

export class Walker {
  /** `report({ cells, seconds })` hears of every step. `walked` is an earlier report, to go on from. */
  constructor(el, maze, walked = { cells: [], seconds: 0 }, report = () => {}) {
    Object.assign(this, { el, maze, report, grid: new Grid(maze.grid), exits: numbers(maze.exits) });
    this.whole = new Preview(this.grid, maze.picture);
    Object.assign(el, { tabIndex: 0, role: "application", ariaLabel: "A maze. Walk with the arrow keys." });
    el.classList.add("mazekit-walker");
    this.box = make(el, "div", "maze");
    this.canvas = make(this.box, "canvas", "canvas");
    const side = make(el, "div", "walk-controls");
    this.status = make(make(side, "div", "sentence"), "span");
    this.voice = Object.assign(make(side, "div", "spoken"), { role: "status" });
    const bar = make(side, "div", "buttons");
    for (const [key, sign] of Object.entries(SIGNS)) {
      Object.assign(make(bar, "button", "arrow", sign), { ariaLabel: key.slice(5), onclick: () => this.head(...ARROWS[key]) });
    }
    make(bar, "button", "again", "Start again").onclick = () => {
      this.begin([], 0);
      this.moved();
      el.focus({ preventScroll: true });
    };
    el.onkeydown = (event) => {
      if (!ARROWS[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.head(...ARROWS[event.key], event.shiftKey);
    };
    el.onfocus = () => this.say();
    let onlyFocuses;
    this.canvas.onpointerdown = ({ pointerType }) => (onlyFocuses = pointerType === "mouse" && !el.matches(":focus-within"));
    this.canvas.onclick = ({ offsetX, offsetY }) => onlyFocuses || this.walkTo(offsetX * devicePixelRatio, offsetY * devicePixelRatio);
    this.begin(walked.cells, walked.seconds);
    this.status.parentElement.dataset.longest = this.welcome(); // so the maze does not move when the text does
    this.layout = new LayoutObserver(el, () => this.fit());
    this.layout.observe();
  }

  begin(cells, seconds) {
    const picture = (this.picture = new Preview(this.grid, this.maze.picture));
    picture.look.fill(this.maze.fog ? UNSEEN : DONE);
    if (this.maze.fog) picture.doors.fill(NO_WALLS);
    if (this.maze.fog) picture.costs?.fill(0);
    this.painter?.touched.fill(1);
    this.cells = [];
    for (const cell of cells.length ? cells : [picture.ends[0]]) this.enter(cell);
    Object.assign(this, { seconds, began: null });
  }

  fit() {
    const { clientWidth: width, clientHeight: height } = this.box;
    if (!width || !height) return;
    this.room = { colours: this.grid.palettes[themeOf(this.el)], width, height, zoom: 1, bare: true };
    this.painter = new Painter(this.canvas, this.grid, this.room);
    this.isTiny = this.painter.unit / devicePixelRatio < TOO_SMALL;
    this.show();
  }

  get here() { return this.cells.at(-1); }

  get arrived() { return this.picture.ends.includes(this.here, 1); }

  /** Tiny cells are enlarged on the way, and on a phone from the start. At the goal, the whole maze shows. */
  get closeUp() {
    if (this.arrived || (this.cells.length === 1 && !matchMedia(PHONE).matches)) return null;
    return { cell: this.here, unit: ENLARGED * devicePixelRatio };
  }

  beside(cell) {
    const count = this.grid.sides.length;
    return [...this.exits.subarray(cell * count, (cell + 1) * count)].filter((other) => other !== cell);
  }

  /** Change how a cell looks, and lift its fog. */
  reveal(cell, look, from = -1) {
    const { picture, whole } = this;
    if (picture.look[cell] !== look) picture.link[cell] = from + 1;
    [picture.look[cell], picture.doors[cell]] = [look, whole.doors[cell]];
    if (whole.costs) picture.costs[cell] = whole.costs[cell];
    if (this.painter) this.painter.touched[cell] = 1;
  }

  enter(cell) {
    for (const other of this.beside(cell)) if (this.picture.look[other] === UNSEEN) this.reveal(other, DONE);
    this.reveal(cell, ACTIVE, this.here);
    this.cells.push((this.picture.current = cell));
    this.began ??= performance.now() - 1000 * (this.seconds ?? 0);
    this.seconds = (performance.now() - this.began) / 1000;
    if (!this.arrived) return;
    this.picture.look.forEach((look, other) => look === UNSEEN && this.reveal(other, DONE));
    this.maze.best.forEach((other, i, best) => this.reveal(other, ROUTE, best[i - 1]));
  }

  /** The cells that a passage leads to and that lie roughly in a direction, the straightest first. */
  towards(dx, dy, least) {
    const { grid: { centres }, here } = this;
    const cosine = (cell) => {
      const [x, y] = [0, 1].map((axis) => centres[2 * cell + axis] - centres[2 * here + axis]);
      const isBack = cell === this.cells.at(-2); // of two that are equal, go on and not back
      return (x * dx + y * dy) / Math.hypot(x, y) / Math.hypot(dx, dy) - 0.001 * isBack;
    };
    return this.beside(here).filter((cell) => cosine(cell) > least).toSorted((a, b) => cosine(b) - cosine(a));
  }

  /** The cell that an arrow key leads to, if there is one. */
  ahead(dx, dy, takeSecond) {
    const [first, second = first] = this.towards(dx, dy, 0.3);
    return takeSecond ? second : first;
  }

  head(dx, dy, takeSecond = false) {
    const next = this.ahead(dx, dy, takeSecond);
    if (this.arrived) this.say();
    else if (next === undefined) this.say("You hit a wall. ");
    else {
      this.enter(next);
      this.moved();
    }
  }

  /** Go straight towards a point of the canvas, until a wall is in the way. */
  walkTo(x, y) {
    const { painter } = this;
    const away = (cell) => Math.hypot(x - painter.x(cell), y - painter.y(cell));
    for (let least = 0.3; !this.arrived; least = this.grid.is_round ? 0.3 : 0.7) { // 0.7 allows 45°
      const [next] = this.towards(x - painter.x(this.here), y - painter.y(this.here), least);
      if (next === undefined || away(next) >= away(this.here)) break;
      this.enter(next);
    }
    this.moved();
  }

  /** An open way in words, with the key that takes it: "Shift+Up goes north-east, cost 5". */
  way(cell) {
    const { grid: { sides }, picture: { costs, look } } = this;
    const side = this.exits.indexOf(cell, this.here * sides.length) % sides.length;
    const keys = ["", "Shift+"].flatMap((shift) => Object.keys(ARROWS).map((key) => [shift, key]));
    const [shift, key] = keys.find(([held, arrow]) => this.ahead(...ARROWS[arrow], held) === cell);
    return `${shift}${key.slice(5)} goes ${sides[side]}${costs ? `, cost ${costs[cell]}` : ""}${look[cell] === ACTIVE ? ", visited" : ""}`;
  }

  /** Tell a screen reader what the picture shows. The same words are written again, so that they are read again. */
  say(opening = "") {
    const { grid, here, picture: { ends } } = this;
    const ways = this.beside(here).map((cell) => this.way(cell)).join("; ") || "none";
    const place = `You are at ${grid.name(here)}. Open ways: ${ways}. The goal is at ${ends.slice(1).map((end) => grid.name(end)).join(" or ")}. `;
    this.voice.textContent = opening + (this.arrived ? "" : place) + this.sentence();
  }

  moved() {
    this.show();
    this.say();
  }

  sentence() {
    const { cells, maze: { best }, whole: { costs } } = this;
    const price = (route) => rounded(route.slice(1).reduce((sum, cell) => sum + (costs?.[cell] ?? 1), 0));
    const counts = `Steps: ${cells.length - 1}.${costs ? ` Cost: ${price(cells)}.` : ""}`;
    if (this.arrived) {
      const kind = costs ? "cheapest" : "shortest";
      if (price(cells) <= price(best)) return `You reached the goal! ${counts} That is the ${kind} route.`;
      return `You reached the goal! ${counts} The ${kind} route, the thick green line, ${costs ? `costs ${price(best)}` : `has ${price(best)} steps`}.`;
    }
    return cells.length > 1 ? counts : this.welcome();
  }

  welcome() {
    const shift = this.grid.is_square ? "" : " Where two passages go the same way, Shift and the arrow takes the other one.";
    return `Walk to the star. Tap where you want to go, or use the arrow keys. If they do nothing, click the maze.${shift}${this.maze.best.length || this.maze.fog ? "" : " This maze has no route to it."}`;
  }

  show() {
    if (this.isTiny) this.painter = new Painter(this.canvas, this.grid, { ...this.room, closeUp: this.closeUp });
    this.painter?.paint(this.picture);
    if (this.painter) this.canvas.dataset.cell = this.painter.unit / devicePixelRatio;
    this.canvas.dataset.step = this.cells.length - 1;
    write(this.status, this.sentence());
    this.report({ cells: [...this.cells], seconds: this.seconds });
  }

  close() { this.layout.disconnect(); }
}
