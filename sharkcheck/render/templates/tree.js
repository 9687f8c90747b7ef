// The tree of choices. Nodes are numbered depth first, and node 0 is the root.

const MOST_LEAVES = 16; // a larger tree is open only along the lines that matter

class Tree {
  constructor(data) {
    this.data = data;
    this.nodes = data.nodes;
    this.children = this.nodes.map(() => []);
    this.nodes.forEach(({ parent }, node) => this.children[parent]?.push(node));
  }

  lineage(node) {
    return node === null ? [] : [...this.lineage(this.nodes[node].parent), node];
  }

  // The end of a run's best line through a node, or through the last node on the way to it that the run has.
  bestLeaf(node, side) {
    const score = (one) => this.nodes[one].best[side];
    const isPlayed = (one) => score(one) !== null;
    const from = this.lineage(node).findLast(isPlayed) ?? 0;
    const choices = this.children[from].filter(isPlayed);
    if (!choices.length) return from;
    return this.bestLeaf(choices.reduce((one, other) => (score(other) > score(one) ? other : one)), side);
  }

  // Where each visible node goes: its depth, and a row that it shares with its first child.
  layout(leaves) {
    const isSmall = this.children.filter((children) => !children.length).length <= MOST_LEAVES;
    const open = new Set([...leaves, ...this.data.bestLeaves].flatMap((end) => this.lineage(end)));
    const places = new Map();
    let rows = 0;
    const place = (node, depth) => {
      const children = isSmall || open.has(node) ? this.children[node] : [];
      places.set(node, { depth, row: rows, isEnd: !children.length });
      for (const child of children) place(child, depth + 1);
      if (!children.length) rows += 1;
    };
    place(0, 0);
    return { places, rows };
  }

  // `current` has the node that each run is at. `go` is called with the node that is chosen.
  draw(current, leaves, room, go) {
    const { places, rows } = this.layout(leaves);
    const depth = Math.max(...[...places.values()].map((place) => place.depth));
    const stride = Math.min(Math.max((room - 130) / Math.max(depth, 1), 42), 110);
    const at = (node) => [20 + stride * places.get(node).depth, 20 + 34 * places.get(node).row];
    const best = this.data.bestLeaves.map((end) => new Set(this.lineage(end)));
    const [width, height] = [130 + stride * depth, 34 * rows + 6];
    const box = { width, height, viewBox: `0 0 ${width} ${height}` };
    const tree = shape("svg", { class: "tree", role: "group", "aria-label": this.data.about, ...box });
    for (const node of places.keys()) {
      if (node === 0) continue;
      const [[x0, y0], [x, y]] = [at(this.nodes[node].parent), at(node)];
      const d = y === y0 ? `M${x0} ${y}H${x}` : `M${x0} ${y0}V${y - 14}q0 14 14 14H${x}`;
      tree.prepend(shape("path", { class: "edge", d }));
      best.forEach((line, side) => {
        if (line.has(node)) tree.append(shape("path", { class: `edge best ${side ? "misread" : "right"}`, d }));
      });
    }
    for (const [node, { isEnd }] of places) {
      if (isEnd) tree.append(this.drawScores(node, ...at(node)));
      tree.append(this.drawNode(node, ...at(node), current, go));
    }
    tree.addEventListener("keydown", moveFocus);
    return tree;
  }

  drawScores(node, x, y) {
    const text = shape("text", { class: "scores", x: x + 20, y: y + 4 }, this.nodes[node].goesOn.some(Boolean) ? "… " : "");
    this.nodes[node].best.forEach((score, side) => {
      if (side) text.append(" / ");
      text.append(shape("tspan", { class: side ? "misread" : "right" }, `${score ?? "–"}`));
    });
    return text;
  }

  // Only one node is a stop for the Tab key.
  drawNode(node, x, y, current, go) {
    const { label, name, best } = this.nodes[node];
    const has = current.includes(node) ? current.map((one) => one === node) : best.map((score) => score !== null);
    const only = has[1] === false ? "right" : has[0] ? "" : "misread";
    const state = { tabindex: node === current[0] ? 0 : -1, "aria-current": current.includes(node) };
    const parts = [shape("title", {}, name), shape("circle", { cx: x, cy: y, r: 14 }), shape("text", { x, y: y + 4.5 }, label)];
    const drawn = shape("g", { class: `node ${only}`, role: "button", ...state }, ...parts);
    drawn.addEventListener("click", () => go(node));
    drawn.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      go(node);
    });
    return drawn;
  }
}

function moveFocus(event) {
  const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const nodes = [...event.currentTarget.querySelectorAll(".node")];
  const next = by && nodes[nodes.indexOf(event.target) + by];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
