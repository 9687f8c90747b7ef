// Pictures, from the data that page_data.py writes. Text goes in as text, never as markup.

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const CLOCKWISE = "↑↗→↘↓↙←↖";
const MOST_TO_SCALE = 10; // a grid with more rows or columns has tiles of a fixed size, and scrolls
const SMALLEST_TYPE = 10; // px, as in player.css. A tile grows rather than have smaller type.
const PAPER = 640; // px: the width that a board has in print

function drawArrow(heading) {
  if (!heading) return [];
  const drawn = shape("svg", { "aria-hidden": true }, shape("use", { href: "#arrow" }));
  drawn.style.transform = `rotate(${45 * CLOCKWISE.indexOf(heading)}deg)`;
  return [drawn, element("span", "spoken", heading)];
}

function drawIcon([d, width, height, filled]) {
  const path = shape("path", filled ? { d, "fill-rule": "evenodd" } : { d, class: "stroke" });
  return shape("svg", { class: "icon", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, path);
}

// The items of a cell that have one style. A cell of plain text has none.
function itemsOf(data, cell, style) {
  if (typeof cell === "string") return [];
  const items = cell.map(([kind, label, heading, many]) => ({ ...data.kinds[kind], label, heading, many }));
  return items.filter((item) => item.style === style);
}

function drawItem({ style, symbol, name, icon, label, heading, many }) {
  const parts = [icon ? drawIcon(icon) : symbol, label, ...drawArrow(heading), many === null ? "" : `×${many}`];
  const drawn = element("span", style, ...(parts.some(Boolean) ? parts : [name]));
  drawn.title = name;
  return drawn;
}

// The largest type, in hundredths of a tile's width, at which all that it holds fits in it.
function typeSize(data, cell) {
  if (typeof cell === "string") {
    const longestWord = Math.min(12, Math.max(...cell.split(" ").map((word) => word.length)));
    return Math.min(36, 120 / longestWord, 75 / Math.sqrt(cell.length));
  }
  const [pieces, figures, tints, steps] = ["piece", "figure", "tint", "step"].map((style) => itemsOf(data, cell, style));
  const signs = pieces.length + 1.3 * figures.length;
  const letters = ({ symbol, label, many }) => `${symbol}${label}${many === null ? "" : `×${many}`}`.length;
  const width = 2 + 0.72 * Math.max(2, ...pieces.map(letters));
  const height = tints.length || steps.length ? 72 : 90;
  const fitting = (columns) => Math.min(88 / columns / width, height / Math.ceil(signs / columns) / 1.65);
  return Math.min(24, Math.max(...[1, 2, 3].map(fitting)));
}

// The width, in px, of the narrowest tile that holds each item of the cell in the smallest type.
function leastWidth(data, cell = "") {
  const width = (text) => [...text].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 1 : letter === "×" ? 0.85 : 0.7), 0);
  const ofItem = ({ symbol, icon, name, label, heading, many }) => {
    const text = `${icon ? "" : symbol}${label}${many === null ? "" : `×${many}`}`;
    return icon || heading ? width(text) + (heading ? 1.05 : 0) + (icon ? 1.2 : 0) : width(text || name);
  };
  const widths = typeof cell === "string"
    ? cell.split(" ").map((word) => width(word.slice(0, 12)))
    : ["figure", "piece", "tint"].flatMap((style) => itemsOf(data, cell, style)).map(ofItem);
  return (SMALLEST_TYPE * Math.max(0, ...widths)) / 0.88 + 2;
}

// `cell` is undefined where a grid is smaller than the one beside it.
function drawTile(data, cell) {
  if (cell === undefined) return element("div", "tile absent");
  const tile = element("div", "tile");
  tile.style.setProperty("--size", typeSize(data, cell));
  if (typeof cell === "string") {
    if (cell) tile.append(element("span", "text", cell));
    return tile;
  }
  const [tints, steps] = [itemsOf(data, cell, "tint"), itemsOf(data, cell, "step")];
  tile.append(...["figure", "piece"].flatMap((style) => itemsOf(data, cell, style).map(drawItem)));
  if (tints.length) tile.append(element("span", "tints", ...tints.map(drawItem)));
  if (steps.length) tile.append(element("span", "steps", steps.map(({ label }) => label).join(",")));
  return tile;
}

function cellsOf(data, { rows, size: [height, length] }) {
  const cell = (place) => data.cells[data.rows[rows[Math.floor(place / length)]]?.[place % length]];
  return Array.from({ length: height * length }, (_, place) => cell(place));
}

// A line from where the figure was, through the steps in their order.
function drawRoute(data, grid, before) {
  const [height, length] = grid.size;
  const stops = [];
  cellsOf(data, grid).forEach((cell = "", place) => {
    for (const { label } of itemsOf(data, cell, "step")) stops[label] = place;
  });
  if (!stops.length || `${before?.corner},${before?.size}` !== `${grid.corner},${grid.size}`) return [];
  stops[0] = cellsOf(data, before).findIndex((cell = "") => itemsOf(data, cell, "figure").length);
  const points = stops.filter((place) => place >= 0).map((place) => [(place % length) + 0.5, Math.floor(place / length) + 0.5]);
  const start = shape("circle", { cx: points[0][0], cy: points[0][1], r: 0.09 });
  const box = { viewBox: `0 0 ${length} ${height}`, preserveAspectRatio: "none" };
  return [shape("svg", { class: "route", ...box }, start, shape("polyline", { points: points.join(" ") }))];
}

// The width of a tile of fixed size, in rem.
function fixedWidth(cells) {
  const needed = (cell = "") => (typeof cell === "string" ? Math.min(0.6 + 0.45 * cell.length, 4) : 4);
  return cells.reduce((widest, cell) => Math.max(widest, needed(cell)), 1.3);
}

function drawGrid(data, grid, before) {
  const { corner: [top, left], size: [height, length] } = grid;
  const cells = cellsOf(data, grid);
  const tiles = element("div", "tiles", ...cells.map((cell) => drawTile(data, cell)), ...drawRoute(data, grid, before));
  for (const place of grid.marked) tiles.children[place].classList.add("differs");
  const numbers = (first, count) => Array.from({ length: count }, (_, nth) => element("span", "", `${first + nth}`));
  const columns = element("div", "column-numbers", ...numbers(left, length));
  const board = element("div", "board", columns, element("div", "row-numbers", ...numbers(top, height)), tiles);
  board.style.setProperty("--columns", length);
  board.classList.toggle("plain", cells.every((cell = "") => typeof cell === "string" && cell.length <= 4));
  const least = Math.max(SMALLEST_TYPE * 1.4, ...[...new Set(cells)].map((cell) => leastWidth(data, cell)));
  const isLarge = Math.max(height, length) > MOST_TO_SCALE;
  const tile = isLarge ? Math.max(least, 16 * fixedWidth(cells)) : least;
  board.style.setProperty("--tile", `${tile}px`);
  board.style.setProperty("--to-fit-paper", Math.min(1, PAPER / (tile * length + 30)));
  return element("div", isLarge ? "scroller large" : "scroller", board);
}

// The picture without the marks of where it differs from the other run's.
function unmarked({ grids, values }) {
  return { grids: grids.map((grid) => ({ ...grid, marked: [] })), values: values.map(([name, text]) => [name, text]) };
}

// `before` is the picture of the step before, if there is one.
function drawPicture(data, { grids, values }, before) {
  const drawn = element("div", "picture");
  grids.forEach((grid, nth) => {
    if (grids.length > 1) drawn.append(element("h5", "", data.texts[grid.name]));
    drawn.append(drawGrid(data, grid, before?.grids[nth]));
    if (data.texts[grid.note]) drawn.append(element("p", "aside", data.texts[grid.note]));
  });
  const entries = values.flatMap(([name, text, differs]) => [
    element("dt", "", data.texts[name]),
    element("dd", differs ? "differs" : "", data.texts[text]),
  ]);
  if (entries.length) drawn.append(element("dl", "values", ...entries));
  return drawn;
}

function drawSide(data, side, picture, { total = "", caption = "" } = {}) {
  const title = element("h4", "", element("span", "", data.titles[side]), element("span", "total", total));
  return element("div", `side ${side ? "misread" : "right"}`, title, picture, element("p", "caption", caption));
}

// Show the sides. A grid that scrolls is scrolled to where it differs, or else stays where it was.
function showSides(boards, sides) {
  const before = [...boards.querySelectorAll(".scroller")].map(({ scrollLeft, scrollTop }) => [scrollLeft, scrollTop]);
  boards.replaceChildren(...sides);
  boards.querySelectorAll(".scroller").forEach((box, nth) => {
    const [tile, around] = [box.querySelector(".differs")?.getBoundingClientRect(), box.getBoundingClientRect()];
    if (tile) box.scrollTo(tile.left - around.left - around.width / 2, tile.top - around.top - around.height / 2);
    else if (before[nth]) box.scrollTo(...before[nth]);
  });
}

// Crowded grids get the whole width of a phone. Others stand side by side if the smallest type lets them.
function fitToPhone(boards, data) {
  const columns = data.rows.reduce((most, { length }) => Math.max(most, length), 0);
  const tile = data.cells.reduce((widest, cell) => Math.max(widest, leastWidth(data, cell)), 0);
  boards.classList.toggle("crowded", columns > 6 || data.cells.some((cell) => typeSize(data, cell) < 16));
  boards.style.setProperty("--least", `${columns * tile}px`);
}

function drawKey(data) {
  const entry = (tile, meaning) => element("li", "", tile, meaning);
  const entries = data.key.map(([id, meaning]) => entry(drawTile(data, data.cells[id]), meaning));
  if (data.titles.length > 1) entries.push(entry(element("div", "tile differs"), data.differs));
  return entries;
}

function showStill(root, data) {
  const boards = element("div", "boards");
  fitToPhone(boards, data);
  root.append(boards, element("ul", "key", ...drawKey(data)));
  showSides(boards, data.pictures.map((picture, side) => drawSide(data, side, drawPicture(data, picture))));
}
