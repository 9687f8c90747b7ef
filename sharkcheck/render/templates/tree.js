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

  // The end of the best line through a node: by the rules where they have one, or else as misread.
  bestLeaf(node) {
    const ranks = (child) => [this.nodes[child].best[0] ?? -Infinity, this.nodes[child].best[1] ?? -Infinity];
    const better = (one, other) => {
      const [[right, misread], [otherRight, otherMisread]] = [ranks(one), ranks(other)];
      return otherRight > right || (otherRight === right && right === -Infinity && otherMisread > misread) ? other : one;
    };
    return this.children[node].length ? this.bestLeaf(this.children[node].reduce(better)) : node;
  }

  // Where each visible node goes: its depth, and a row that it shares with its first child.
  layout(leaf) {
    const isSmall = this.children.filter((children) => !children.length).length <= MOST_LEAVES;
    const open = new Set([leaf, ...this.data.bestLeaves].flatMap((end) => this.lineage(end)));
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

  // `go` is called with the node that is chosen.
  draw(current, leaf, room, go) {
    const { places, rows } = this.layout(leaf);
    const depth = Math.max(...[...places.values()].map((place) => place.depth));
    const stride = Math.min(Math.max((room - 130) / Math.max(depth, 1), 42), 110);
    const at = (node) => [20 + stride * places.get(node).depth, 20 + 34 * places.get(node).row];
    const best = this.data.bestLeaves.map((end) => new Set(this.lineage(end)));
    const tree = shape("svg", { class: "tree", width: 130 + stride * depth, height: 34 * rows + 6 });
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
      tree.append(this.drawNode(node, ...at(node), node === current, go));
    }
    return tree;
  }

  drawScores(node, x, y) {
    const text = shape("text", { class: "scores", x: x + 20, y: y + 4 }, this.nodes[node].goesOn ? "… " : "");
    this.nodes[node].best.forEach((score, side) => {
      if (side) text.append(" / ");
      text.append(shape("tspan", { class: side ? "misread" : "right" }, `${score ?? "–"}`));
    });
    return text;
  }

  drawNode(node, x, y, isCurrent, go) {
    const { label, best } = this.nodes[node];
    const only = best[1] === null ? "right" : best[0] === null ? "misread" : "";
    const attributes = { class: `node ${only}`, role: "button", tabindex: 0, "aria-current": isCurrent };
    const circle = shape("circle", { cx: x, cy: y, r: 14 });
    const drawn = shape("g", attributes, circle, shape("text", { x, y: y + 4.5 }, label));
    drawn.addEventListener("click", () => go(node));
    drawn.addEventListener("keydown", (event) => event.key === "Enter" && go(node));
    return drawn;
  }
}
