// Paints a picture in tiles, and repaints only the tiles in which something has changed.

import { ACTIVE, ROUTE, TINT, UNSEEN, WHOLE_CELL } from "./scene.js";

const ink = (colour) => // "#rrggbb" as one pixel of an ImageData
  new Uint32Array(Uint8Array.from([...colour.match(/\w\w/g), "ff"], (hex) => parseInt(hex, 16)).buffer)[0];

export class Painter {
  /** `zoom` is how much larger than usual the text is. A `bare` maze has no rulers. A `closeUp` is the part round one cell. */
  constructor(canvas, grid, { colours, width, height, zoom, numbered, bare, closeUp }) {
    const ratio = devicePixelRatio;
    Object.assign(this, { grid, colours, numbered, bare, pen: canvas.getContext("2d"), dot: ratio * zoom });
    [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
    Object.assign(canvas.style, { width: `${canvas.width / ratio}px`, height: `${canvas.height / ratio}px` });
    this.place(canvas, closeUp);
    this.badge = Math.max(Math.min(this.unit * 0.32, 18 * this.dot), 5 * this.dot);
    this.reach = (grid.is_round ? 1.6 : 1.2) * this.unit + 1;
    this.tile = Math.round(Math.min(Math.max(10 * this.unit, 56), 160));
    [this.across, this.down] = [canvas.width, canvas.height].map((length) => Math.ceil(length / this.tile));
    this.tiles = [];
    for (let cell = 0; cell < grid.size; cell++) this.eachTile(cell, this.reach, (key) => (this.tiles[key] ??= []).push(cell));
    this.image = new ImageData(this.tile, this.tile);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.inks = { wall: ink(colours.wall), faint: ink(colours.faint), cells: colours.cells.map(ink) };
    this.touched = new Uint8Array(grid.size).fill(1);
    this.marked = [];
  }

  /** Choose the pixels to a cell, and centre the grid. A narrow box has no room for rulers. */
  place({ width, height }, closeUp) {
    const { dot, grid: { is_square, bounds: [left, top, right, bottom] } } = this;
    this.has_rulers = is_square && !this.bare && width >= 310 * dot;
    const [padX, padY, rim] = (this.has_rulers ? [22, 14, 10] : [0, 0, 3]).map((pad) => pad * dot);
    const fits = closeUp?.unit ?? Math.max(0.05, Math.min((width - padX - rim) / (right - left), (height - padY - rim) / (bottom - top), 84 * dot));
    const unit = (this.unit = is_square && fits > 2 ? Math.floor(fits) : fits);
    this.wall = unit < (is_square ? 2 : 3) ? unit / 3 : Math.max(1, Math.round(Math.min(unit / 7.5, 4 * dot)));
    const nudge = (this.wall % 2) / 2; // puts the edges of a wall on whole pixels
    const origin = (pad, pixels, from, to) => Math.round((pad + pixels - (to - from) * unit) / 2) - from * unit + nudge;
    [this.x0, this.y0] = [origin(padX, width, left, right), origin(padY, height, top, bottom)];
    if (!closeUp) return;
    const slide = (at, pixels, length) => { // towards the middle, until the edge of the maze shows
      const most = Math.max(0, (length * unit + rim - pixels) / 2);
      return Math.round(Math.max(-most, Math.min(pixels / 2 - at, most)));
    };
    this.x0 += slide(this.x(closeUp.cell), width, right - left);
    this.y0 += slide(this.y(closeUp.cell), height, bottom - top);
  }

  x(cell) { return this.x0 + this.grid.centres[2 * cell] * this.unit; }
  y(cell) { return this.y0 + this.grid.centres[2 * cell + 1] * this.unit; }

  eachTile(cell, reach, use) {
    const x = this.x(cell), y = this.y(cell), tile = this.tile;
    for (let row = Math.max(0, (y - reach) / tile) | 0; row * tile <= y + reach && row < this.down; row++) {
      for (let column = Math.max(0, (x - reach) / tile) | 0; column * tile <= x + reach && column < this.across; column++) {
        use(row * this.across + column);
      }
    }
  }

  /** Paint the `touched` cells of a picture. For another picture, those are the cells that differ. */
  paint(picture) {
    const { touched, picture: before } = this;
    if (before && before !== picture) {
      touched.fill(before.blocks !== picture.blocks || before.ends.length !== picture.ends.length || Boolean(before.costs || picture.costs));
      for (let i = 0; i < picture.state.length; i++) if (before.state[i] !== picture.state[i]) touched[i % touched.length] = 1;
    }
    this.picture = picture;
    const dirty = [];
    const soil = (key) => (dirty[key] = true);
    for (let cell = 0; cell < touched.length; cell++) if (touched[cell]) this.eachTile(cell, this.reach, soil);
    touched.fill(0);
    const marked = [picture.current, picture.origin, ...picture.ends].filter((cell) => cell >= 0);
    for (const cell of [...this.marked, ...marked]) this.eachTile(cell, 2 * this.badge, soil);
    this.marked = marked;
    dirty.forEach((_, key) => this.paintTile(key, this.tiles[key] ?? []));
  }

  paintTile(key, cells) {
    const { pen, tile } = this;
    const box = [(key % this.across) * tile, Math.floor(key / this.across) * tile, tile, tile];
    pen.save();
    pen.beginPath();
    pen.rect(...box);
    pen.clip();
    if (this.grid.is_square) this.paintSquares(cells, ...box);
    else this.paintOutlines(cells, box);
    if (this.picture.costs) this.paintMud(cells);
    this.paintThreads(cells);
    if (this.numbered && this.unit > 19 * devicePixelRatio) this.paintLabels(cells);
    else if (this.unit > 7 * devicePixelRatio) this.paintSigns(cells);
    if (this.picture.costs && this.unit > 13 * devicePixelRatio) this.paintCosts(cells);
    this.paintMarks(cells);
    for (const cell of cells) if (this.picture.fault[cell]) this.paintFaults(cell);
    pen.restore();
  }

  /** Are a cell's walls drawn faintly, because it is not part of the maze yet? */
  isFaint(cell) {
    return this.picture.look[cell] === UNSEEN && !this.picture.ends.length;
  }

  /** Floors and walls of squares are set pixel by pixel, which is crisp and many times quicker. */
  paintSquares(cells, tileX, tileY) {
    const { picture, unit, wall, tile, inks, pixels } = this;
    const rect = (x, y, width, height, colour) => {
      const left = Math.max(0, Math.round(x - tileX)), right = Math.min(tile, Math.round(x + width - tileX));
      const bottom = Math.min(tile, Math.round(y + height - tileY));
      for (let row = Math.max(0, Math.round(y - tileY)); row < bottom; row++) {
        for (let at = left; at < right; at++) pixels[row * tile + at] = colour;
      }
    };
    pixels.fill(0);
    const [left, top, right, bottom] = this.grid.bounds.map((edge) => edge * unit);
    if (picture.blocks) rect(this.x0 + left, this.y0 + top, right - left, bottom - top, inks.wall);
    for (const cell of cells) rect(this.x(cell) - unit / 2, this.y(cell) - unit / 2, unit, unit, inks.cells[picture.look[cell]]);
    for (const faint of picture.blocks ? [] : [true, false]) {
      const [colour, long] = [faint ? inks.faint : inks.wall, unit + wall];
      for (const cell of cells) {
        if (faint !== this.isFaint(cell)) continue;
        const x = this.x(cell) - long / 2, y = this.y(cell) - long / 2, shut = ~picture.doors[cell];
        if (shut & 1) rect(x, y, long, wall, colour);
        if (shut & 2) rect(x, y + unit, long, wall, colour);
        if (shut & 4) rect(x + unit, y, wall, long, colour);
        if (shut & 8) rect(x, y, wall, long, colour);
      }
    }
    this.pen.putImageData(this.image, tileX, tileY);
  }

  paintOutlines(cells, box) {
    const { pen, colours, grid: { clockwise, walls }, picture: { look, doors } } = this;
    pen.clearRect(...box);
    colours.cells.forEach((colour, wanted) => {
      pen.fillStyle = colour;
      pen.beginPath();
      for (const cell of cells) if (look[cell] === wanted) clockwise.forEach((_, place) => this.side(cell, place, !place));
      pen.fill();
    });
    for (const faint of [true, false]) {
      this.stroke(faint ? colours.faint : colours.wall, this.wall, "round", () => {
        for (const cell of cells) {
          const shut = faint === this.isFaint(cell) ? walls[cell] & ~doors[cell] : 0;
          clockwise.forEach((side, place) => (shut >> side) & 1 && this.side(cell, place, true));
        }
      });
    }
  }

  /** Where a corner is on the canvas. */
  spot([a, b]) {
    const [x, y] = this.grid.is_round ? [b * Math.cos(a), b * Math.sin(a)] : [a, b];
    return [this.x0 + x * this.unit, this.y0 + y * this.unit];
  }

  /** Add the side that runs on from one corner of a cell to the path. */
  side(cell, place, lift) {
    const { pen, grid } = this;
    const [from, to] = [grid.corner(cell, place), grid.corner(cell, place + 1)];
    if (lift) pen.moveTo(...this.spot(from));
    if (grid.is_round && from[1] === to[1]) {
      if (from[0] !== to[0] && from[1]) pen.arc(this.x0, this.y0, from[1] * this.unit, from[0], to[0], to[0] < from[0]);
    } else pen.lineTo(...this.spot(to));
  }

  stroke(colour, width, cap, draw) {
    Object.assign(this.pen, { strokeStyle: colour, lineWidth: width, lineCap: cap });
    this.pen.beginPath();
    draw();
    this.pen.stroke();
  }

  paintThreads(cells) {
    const { pen, grid, unit, colours, picture: { look, link } } = this;
    for (const [wanted, colour] of [[ACTIVE, colours.thread], [ROUTE, colours.route]]) {
      const width = Math.max(1, Math.min(unit / 6, 6 * this.dot));
      this.stroke(colour, wanted === ROUTE ? 2 * width : width, unit > 8 ? "round" : "butt", () => {
        for (const cell of cells) {
          if (look[cell] !== wanted) continue;
          const to = link[cell] ? link[cell] - 1 : cell;
          pen.moveTo(this.x(cell), this.y(cell));
          if (grid.is_round && to !== cell && grid.xy[2 * cell + 1] === grid.xy[2 * to + 1]) {
            const [a, b] = [cell, to].map((end) => Math.atan2(this.y(end) - this.y0, this.x(end) - this.x0));
            pen.arc(this.x0, this.y0, Math.hypot(this.x(cell) - this.x0, this.y(cell) - this.y0), a, b, Math.sin(b - a) < 0);
          } else pen.lineTo(this.x(to) + 0.01, this.y(to));
        }
      });
    }
  }

  paintLabels(cells) {
    const { pen, unit, colours, picture: { look, label } } = this;
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    for (const cell of cells.filter((each) => label[each])) {
      pen.font = `${look[cell] === ACTIVE ? "bold " : ""}${Math.min(unit * 0.46, 20 * this.dot)}px sans-serif`;
      Object.assign(pen, { strokeStyle: colours.cells[look[cell]], fillStyle: colours.wall, lineWidth: unit / 5 });
      for (const how of ["strokeText", "fillText"]) pen[how](label[cell] - 1, this.x(cell), this.y(cell) + 1, unit * 0.62);
    }
  }

  /** Each colour of a set has its own sign. */
  paintSigns(cells) {
    const { pen, unit, colours, picture: { look } } = this;
    Object.assign(pen, { font: `${Math.min(unit * 0.6, 20 * this.dot)}px sans-serif`, textAlign: "center", textBaseline: "middle", fillStyle: colours.wall });
    for (const cell of cells) if (look[cell] >= TINT) pen.fillText(colours.signs[look[cell] - TINT], this.x(cell), this.y(cell));
  }

  /** A patch in each expensive cell. The rim of the cell still shows what the search has done. */
  paintMud(cells) {
    const { pen, unit, picture: { costs, shades } } = this;
    pen.fillStyle = this.colours.mud;
    for (const cell of cells.filter((each) => costs[each] && shades[each])) {
      pen.globalAlpha = 0.7 * shades[cell];
      pen.beginPath();
      pen.arc(this.x(cell), this.y(cell), 0.38 * unit, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }

  paintCosts(cells) {
    const { pen, unit, colours, picture: { costs, look } } = this;
    const font = `${Math.min(unit * 0.52, 18 * this.dot)}px sans-serif`;
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", fillStyle: colours.wall, lineJoin: "round", lineWidth: Math.min(unit / 4, 9 * this.dot) });
    for (const cell of cells.filter((each) => costs[each])) {
      const written = [Number(costs[cell].toPrecision(4)), this.x(cell), this.y(cell) + 1, unit * 0.7];
      pen.strokeStyle = colours.cells[look[cell]];
      if ([ACTIVE, ROUTE].includes(look[cell])) pen.strokeText(...written); // hides the line behind the digits
      pen.fillText(...written);
    }
  }

  paintMarks(cells) {
    const { pen, picture, unit, colours, badge } = this;
    pen.fillStyle = colours.faint;
    const speck = Math.round(unit / 9);
    for (const cell of unit > 9 ? cells : []) {
      if (picture.look[cell] !== UNSEEN || picture.label[cell] || picture.costs?.[cell]) continue;
      pen.fillRect(Math.round(this.x(cell) - speck / 2), Math.round(this.y(cell) - speck / 2), speck, speck);
    }
    picture.ends.forEach((cell, isGoal) => this.mark(cell, badge * 1.45, isGoal ? colours.thread : colours.route, isGoal ? 5 : 3));
    if (picture.origin >= 0) this.mark(picture.origin, badge * 1.45, colours.route, 3);
    if (picture.current >= 0) this.mark(picture.current, badge * 0.9, colours.current);
  }

  /** A filled shape with a rim: a disc or, with spikes, a star. */
  mark(cell, radius, colour, spikes = 0) {
    const [pen, x, y] = [this.pen, this.x(cell), this.y(cell)];
    this.stroke(this.colours.halo, Math.max(1.5, radius / 2.5), "round", () => {
      if (!spikes) pen.arc(x, y, radius, 0, 2 * Math.PI);
      for (let i = 0; i < 2 * spikes; i++) {
        const [r, turn] = [i % 2 ? radius / 2 : radius, (Math.PI * i) / spikes];
        pen.lineTo(x + r * Math.sin(turn), y - r * Math.cos(turn));
      }
      pen.closePath();
    });
    pen.fillStyle = colour;
    pen.fill();
  }

  /** A cross in the middle of a faulty cell, and of each faulty side. */
  paintFaults(cell) {
    const { grid, picture: { fault } } = this;
    if (fault[cell] & WHOLE_CELL) this.cross(this.x(cell), this.y(cell));
    grid.clockwise.forEach((side, place) => {
      const [from, to] = [grid.corner(cell, place), grid.corner(cell, place + 1)];
      if ((fault[cell] >> side) & 1) this.cross(...this.spot([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]));
    });
  }

  cross(x, y) {
    const arm = Math.min(this.unit / 4, 7 * this.dot);
    for (const [colour, width] of [[this.colours.halo, arm], [this.colours.fault, arm * 0.6]]) {
      this.stroke(colour, width, "round", () => [arm, -arm].forEach((rise) => {
        this.pen.moveTo(x - arm, y - rise);
        this.pen.lineTo(x + arm, y + rise);
      }));
    }
  }

  /** The cell at a point of the canvas, or -1. */
  cellAt(x, y) {
    const near = this.tiles[Math.floor(y / this.tile) * this.across + Math.floor(x / this.tile)] ?? [];
    const away = (cell) => Math.hypot(this.x(cell) - x, this.y(cell) - y);
    const best = near.reduce((a, b) => (away(b) < away(a) ? b : a), near[0]);
    return near.length && away(best) < 0.8 * this.unit ? best : -1;
  }
}
