// Stepping through a replay. In a tree of choices the slider follows one line, from the root to a leaf.

class Player {
  constructor(root, data) {
    root.append(document.getElementById("player").content.cloneNode(true));
    this.root = root;
    this.data = data;
    this.tree = data.nodes ? new Tree(data) : null;
    this.slider = this.part("input");

    this.part(".key").append(...drawKey(data));
    this.part(".stretch").textContent = data.stretch;
    this.part(".stretch").hidden = !data.stretch;
    this.part(".about").textContent = data.about;
    this.part(".overview").hidden = !data.about;
    root.classList.toggle("captioned", data.moments.some(({ sides }) => sides.some((side) => data.texts[side?.caption])));
    this.part(".boards").classList.toggle("crowded", isCrowded(data));
    this.part(".to-difference").hidden = data.first === null;
    root.classList.toggle("alone", data.titles.length === 1);

    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    this.part(".back").addEventListener("click", () => this.show(this.position - 1));
    this.part(".forward").addEventListener("click", () => this.show(this.position + 1));
    this.part(".to-difference").addEventListener("click", () => this.jumpTo(data.first));
    this.jumpTo(data.first ?? 0);
    window.addEventListener("resize", () => this.showOverview());
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  get moment() {
    return this.line[this.position];
  }

  // Show a moment, and follow the best line through it.
  jumpTo(index) {
    const { moments } = this.data;
    this.leaf = this.tree?.bestLeaf(moments[index].node);
    const nodes = new Set(this.tree?.lineage(this.leaf));
    this.line = moments.filter(({ node }) => !this.tree || nodes.has(node));
    this.slider.max = this.line.length - 1;
    this.show(this.line.indexOf(moments[index]));
  }

  showRound(round) {
    const position = this.line.findIndex((moment) => moment.round >= round);
    this.show(position < 0 ? Infinity : position);
  }

  // Whether the key was one of the player's.
  press({ key, shiftKey }) {
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (!step) return false;
    if (shiftKey) this.showRound(this.moment.round + step);
    else this.show(this.position + step);
    return true;
  }

  show(position) {
    this.position = Math.min(Math.max(position, 0), this.line.length - 1);
    const { data, moment } = this;
    const isFirst = moment === data.moments[data.first];
    this.slider.value = this.position;
    this.slider.setAttribute("aria-valuetext", data.texts[moment.title]);
    this.part(".moment").textContent = data.texts[moment.title];
    this.part(".to-difference").setAttribute("aria-pressed", isFirst);
    showSides(this.part(".boards"), moment.sides.map((_, side) => this.drawRun(side)));
    this.showOverview();
  }

  // A run that lacks this moment is shown faded, as it last was.
  drawRun(side) {
    const { data, moment } = this;
    const frames = this.line.slice(0, this.position + 1).map(({ sides }) => sides[side]).filter(Boolean);
    const [frame, before] = [frames.at(-1), frames.at(-2)];
    const picture = frame ? drawPicture(data, frame.picture, before?.picture) : "";
    const caption = moment.sides[side] ? data.texts[frame.caption] : data.missing;
    const drawn = drawSide(data, side, picture, { caption, total: data.texts[frame?.total] });
    drawn.classList.toggle("missing", !moment.sides[side]);
    return drawn;
  }

  showOverview() {
    if (!this.data.about) return;
    const chart = this.part(".chart");
    if (!this.tree) {
      chart.replaceChildren(drawPlot(this.data, this.moment.round, chart.clientWidth, (round) => this.showRound(round)));
      return;
    }
    const go = (node) => this.jumpTo(this.data.moments.findIndex((moment) => moment.node === node));
    const hadFocus = chart.contains(document.activeElement);
    chart.replaceChildren(this.tree.draw(this.moment.node, this.leaf, chart.clientWidth, go));
    const current = chart.querySelector("[aria-current=true]");
    chart.scrollLeft += current.getBoundingClientRect().left - chart.getBoundingClientRect().left - chart.clientWidth / 2;
    if (hadFocus) current.focus({ preventScroll: true });
  }
}
