// The stages, and the buttons and keys that move them from step to step.

import { ARROWS, LayoutObserver, make, themeOf, write } from "./elements.js";
import { Grid, Preview, Scene } from "./scene.js";
import { Stage } from "./stage.js";

const SPEEDS = [1, 2, 5, 15, 60, 300, 3000]; // steps a second
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M3 3h2v10H3zM13 3v10L6 8z",
  forward: "M11 3h2v10h-2zM3 3v10l7-5z",
  full: "M1 1h5v2H3v3H1zM15 1v5h-2V3h-3V1zM15 15h-5v-2h3v-3h2zM1 15v-5h2v3h3v2z",
};

function label(button, icon, title) {
  button.innerHTML = `<svg viewBox="0 0 16 16"><path d="${ICONS[icon]}"/></svg>`;
  button.title = button.ariaLabel = title;
}

export class Player {
  stages = [];
  step = 0;
  last = 0;
  ready = false; // is there a run to play, and not a preview or an error?

  /** `report(step, last)` moves the slider; `choose(cell)` is a click on the maze, and `reset()` undoes those. */
  constructor(el, report, choose = () => {}, reset = null) {
    Object.assign(this, { el, report, choose });
    el.classList.add("mazekit-view");
    this.screen = Object.assign(make(el, "div", "screen"), { tabIndex: 0, role: "group" });
    this.screen.ariaLabel = "Player. Space plays, arrows step, N jumps ahead, Shift and arrows point at a cell.";
    [this.verdict, this.floor, this.error] = ["verdict", "stages", "error"].map((name) => make(this.screen, "div", name));
    this.error.role = "alert";
    this.addButtons(make(el, "div", "buttons widget-play"));
    this.reset = Object.assign(make(this.speed.parentElement, "button", "reset"), { onclick: reset });
    el.onkeydown = (event) => this.press(event);
    this.layout = new LayoutObserver(el, () => this.fit());
  }

  addButtons(bar) {
    const button = (name, onclick) => Object.assign(make(bar, "button", name), { onclick });
    this.buttons = {
      play: button("play", () => this.toggle()),
      back: button("back", () => this.seek(this.step - 1)),
      forward: button("forward", () => this.seek(this.step + 1)),
      jump: Object.assign(button("jump", () => this.jump()), { title: "Jump ahead (N)" }),
      fault: Object.assign(button("fault", () => this.seek(this.fault)), { textContent: "First fault" }),
    };
    this.setPlaying(false);
    label(this.buttons.back, "back", "One step back (←)");
    label(this.buttons.forward, "forward", "One step forward (→)");
    this.speed = Object.assign(make(bar, "select", "speed"), { ariaLabel: "Speed", title: "Speed" });
    for (const rate of SPEEDS) this.speed.add(new Option(`${rate} step${rate > 1 ? "s" : ""}/s`, rate));
    this.speed.onchange = () => (this.chosenSpeed = this.speed.value);
    if (document.fullscreenEnabled) label(button("full", () => this.toggleFullScreen()), "full", "Full screen (F)");
  }

  /** Show what Python sent: a run for each side, or a preview while that is on the way. */
  load(rawGrid, { pictures, is_preview, has, opens_at, click_does, moved }) {
    this.pause();
    if (rawGrid !== this.rawGrid) [this.rawGrid, this.grid] = [rawGrid, new Grid(rawGrid)];
    if (JSON.stringify(has) !== this.has) {
      this.has = JSON.stringify(has);
      this.floor.replaceChildren();
      this.stages = pictures.map(() => new Stage(this.floor, has, (step) => this.seek(step), this.choose));
      this.layout.observe();
    }
    this.stages.forEach((stage, i) => {
      if (is_preview) stage.preview(new Preview(this.grid, pictures[i]));
      else stage.load(new Scene(this.grid, pictures[i]));
      stage.clickDoes = click_does;
    });
    write(this.error, "");
    Object.assign(this.reset, { hidden: !moved, textContent: `Reset ${moved}` });
    if (!is_preview) this.describe(this.stages.map(({ scene }) => scene), opens_at);
    this.setReady(!is_preview);
    if (this.stages[0].room) for (const stage of this.stages) stage.show(this.step);
    else this.fit();
    if (!is_preview) this.report(this.step, this.last);
  }

  describe(scenes, step) {
    const { fault, jump } = this.buttons;
    [this.step, this.last] = [step, Math.max(...scenes.map(({ last }) => last))];
    this.fault = Math.min(...scenes.map(({ first_fault }) => first_fault).filter((at) => at >= 0));
    const judged = scenes.filter(({ verdict }) => verdict);
    write(this.verdict, judged.map(({ name, verdict }) => (scenes.length > 1 ? `${name}: ${verdict}` : verdict)).join("\n"));
    this.verdict.dataset.faulty = this.fault <= this.last;
    this.verdict.dataset.unfinished = judged.some(({ verdict }) => /^[○◐]/.test(verdict));
    fault.hidden = !judged.length;
    write(jump, `Next ${scenes[0].wording.stop}`);
    this.speed.value = this.chosenSpeed ?? SPEEDS.find((rate) => this.last / rate <= 30) ?? SPEEDS.at(-1);
  }

  fail(message) {
    this.pause();
    write(this.error, message);
    this.setReady(false);
  }

  setReady(ready) {
    this.ready = ready;
    for (const button of Object.values(this.buttons)) button.ariaDisabled = !ready;
    this.buttons.fault.disabled = !(this.fault <= this.last);
  }

  fit() {
    if (!this.screen.clientWidth && this.stages[0]?.room) return; // hidden: the site saves its last picture
    const [theme, { fontSize }] = [themeOf(this.screen), getComputedStyle(this.screen)];
    for (const stage of this.stages) stage.measure(theme, parseFloat(fontSize) / 14 || 1);
    for (const stage of this.stages) stage.show(this.step);
  }

  draw(step) {
    this.step = Math.max(0, Math.min(step, this.last));
    for (const stage of this.stages) stage.show(this.step);
    this.report(this.step, this.last);
  }

  seek(step) {
    this.pause();
    if (!this.ready) return this.report(this.step, this.last);
    if (step !== this.step) this.draw(step);
  }

  jump() {
    if (!this.ready) return;
    const { scene } = this.stages[0];
    let to = this.step >= this.last ? 0 : this.step + 1;
    while (to < scene.last && !scene.get("stop", to)) to++;
    this.seek(to > scene.last ? this.last : to);
  }

  setPlaying(playing) {
    label(this.buttons.play, ...(playing ? ["pause", "Pause (Space)"] : ["play", "Play (Space)"]));
    this.screen.ariaLive = playing ? "off" : "polite";
  }

  pause() {
    if (!this.frame) return;
    this.frame = cancelAnimationFrame(this.frame);
    this.setPlaying(false);
  }

  toggle() {
    if (this.frame || !this.ready) return this.pause();
    if (this.step >= this.last) this.draw(0);
    let [before, owed] = [0, 0];
    const tick = (now) => {
      owed += (Math.min(now - (before || now), 250) / 1000) * this.speed.value;
      before = now;
      const due = Math.round(owed);
      owed -= due;
      if (due) this.draw(this.step + due);
      if (this.step < this.last && this.el.isConnected) this.frame = requestAnimationFrame(tick);
      else this.pause();
    };
    this.frame = requestAnimationFrame(tick);
    this.setPlaying(true);
  }

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else this.el.closest(".mazekit-player").requestFullscreen?.();
  }

  /** The keys work from the picture and from the buttons, which keep Space and Enter for themselves. */
  press(event) {
    const [{ key, target }, stage] = [event, this.stages[0]];
    if (event.ctrlKey || event.metaKey || event.altKey || target === this.speed) return;
    if (target.tagName === "BUTTON" && [" ", "Enter"].includes(key)) return;
    const keys = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.seek(this.step - 1),
      ArrowRight: () => this.seek(this.step + 1),
      Home: () => this.seek(0),
      End: () => this.seek(this.last),
      Enter: () => stage.pointed >= 0 && this.choose(stage.pointed),
      n: () => this.jump(),
      f: () => this.toggleFullScreen(),
    };
    const pointing = ARROWS[key] && (() => stage.nudgePointer(...ARROWS[key]));
    const action = key.length === 1 ? keys[key.toLowerCase()] : event.shiftKey ? pointing : keys[key];
    if (action) event.preventDefault();
    action?.();
  }

  close() {
    this.pause();
    this.layout.disconnect();
  }
}
