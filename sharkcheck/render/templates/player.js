// Stepping through a replay. A step has a frame of each run. In a tree of choices, the steps make a tour.

// The step that shows a moment. `notes` name what is said at it, in data.notes.
function stepOf(moment) {
  const nodes = moment.sides.map((frame) => frame?.node ?? moment.node);
  return { moment, sides: moment.sides, nodes, isCompared: true, notes: [] };
}

// The steps from the root to a leaf of each run. Once the lines part, each run goes its own way.
function stepsTo(data, tree, leaves) {
  const lines = leaves.map((leaf) => new Set(tree.lineage(leaf)));
  const isShared = ({ node }) => lines.every((line) => line.has(node));
  const own = lines.map((line, side) =>
    data.moments.filter((moment) => line.has(moment.node) && !isShared(moment) && moment.sides[side]),
  );
  const lacks = leaves.map((leaf, side) => (tree.nodes[leaf].goesOn[side] ? "cut" : "ended"));
  const apart = Array.from({ length: Math.max(...own.map(({ length }) => length)) }, (_, nth) => {
    const moments = own.map((line) => line[nth]);
    const moment = moments.find(Boolean);
    const nodes = moments.map((one, side) => one?.node ?? leaves[side]);
    const isPaired = !nth && moments.every((one, side) => one && one.node === moment.sides[side]?.node);
    if (isPaired) return stepOf(moment); // the first difference, where that is a choice
    const sides = moments.map((one, side) => one?.sides[side]);
    return { moment, sides, nodes, lacks, isCompared: false, notes: ["apart"] };
  });
  const line = [...data.moments.filter(isShared).map(stepOf), ...apart];
  for (const step of line) step.line = line;
  return line;
}

// The steps to these leaves and then, unless they give the answers, back and along the best lines.
function tour(data, tree, leaves) {
  const steps = stepsTo(data, tree, leaves);
  const score = (leaf, side) => tree.nodes[leaf].best[side];
  const isBest = (leaf, side) => score(leaf, side) === score(data.bestLeaves[side], side) && !tree.nodes[leaf].goesOn[side];
  const ends = leaves.map((leaf, side) => (isBest(leaf, side) ? leaf : data.bestLeaves[side]));
  const best = stepsTo(data, tree, ends);
  const fork = best.findIndex(({ nodes }, position) => `${nodes}` !== `${steps[position]?.nodes}`);
  if (fork >= 0) {
    steps.at(-1).notes = ["detour"];
    best[fork].notes.unshift("back");
    steps.push(...best.slice(fork));
  }
  steps.at(-1).notes = [];
  return steps;
}

// Allow no line break inside a cell such as (3, 2).
function keepCellsWhole(text) {
  return text.replace(/(\(\d+,) (?=\d+\))/g, "$1\u00a0");
}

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
    this.part(".hint").textContent = data.hint;
    this.part(".overview").hidden = !data.about;
    this.part(".tree-keys").hidden = !this.tree;
    root.classList.toggle("captioned", data.moments.some(({ sides }) => sides.some((side) => data.texts[side?.caption])));
    fitToPhone(this.part(".boards"), data);
    this.part(".to-difference").hidden = data.first === null;
    root.classList.toggle("alone", data.titles.length === 1);

    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    this.part(".back").addEventListener("click", () => this.show(this.position - 1));
    this.part(".forward").addEventListener("click", () => this.show(this.position + 1));
    this.part(".to-difference").addEventListener("click", () => {
      this.open();
      this.revealBoards();
    });
    this.open();
    window.addEventListener("resize", () => this.showOverview());
    // A slider that kept the focus would go on taking the keys.
    new IntersectionObserver((entries) => entries.at(-1).isIntersecting || this.slider.blur()).observe(this.slider);
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  get step() {
    return this.steps[this.position];
  }

  // Show the first difference, or else the start.
  open() {
    this.follow(this.data.openingLeaves);
    this.show(this.steps.findIndex((step) => this.isFirstDifference(step)));
  }

  isFirstDifference({ sides }) {
    return this.data.moments[this.data.first]?.sides.every((frame, side) => !frame || frame === sides[side]) ?? false;
  }

  // In a tree, `leaves` has the end of a line for each run.
  follow(leaves) {
    this.leaves = leaves;
    this.steps = this.tree ? tour(this.data, this.tree, leaves) : this.data.moments.map((moment) => stepOf(moment));
    this.slider.max = this.steps.length - 1;
  }

  showNode(node) {
    this.follow(this.data.titles.map((_, side) => this.tree.bestLeaf(node, side)));
    this.show(this.steps.findIndex(({ sides }) => sides.some((frame) => frame?.node === node)));
    this.revealBoards();
  }

  showEndOf(round) {
    this.show(this.steps.findLastIndex(({ moment }) => moment.round <= round));
    this.revealBoards();
  }

  // Go to the start of the next round, or with -1 of the one before.
  stepByRound(by) {
    const rounds = this.steps.map(({ moment }) => moment.round);
    const starts = [...rounds.keys()].filter((position) => rounds[position] !== rounds[position - 1]);
    this.show(starts[starts.findLastIndex((start) => start <= this.position) + by] ?? by * Infinity);
  }

  // Scroll up to the boards if their top is hidden. The focus goes along, so that the keys step from there.
  revealBoards() {
    const hidden = this.part(".controls").getBoundingClientRect().bottom - this.part(".boards").getBoundingClientRect().top;
    if (hidden <= 0) return;
    this.slider.focus({ preventScroll: true });
    this.root.scrollIntoView();
  }

  // Whether the key was one of the player's.
  press({ key, shiftKey }) {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
    if (!by) return false;
    if (shiftKey && Number.isFinite(by)) this.stepByRound(by);
    else this.show(this.position + by);
    return true;
  }

  show(position) {
    this.position = Math.min(Math.max(position, 0), this.steps.length - 1);
    const { data, step } = this;
    const isFirst = this.isFirstDifference(step);
    const isLast = this.position === this.steps.length - 1;
    const notes = [isFirst && "difference", ...step.notes, isLast && "ending"];
    this.slider.value = this.position;
    this.slider.setAttribute("aria-valuetext", data.texts[step.moment.title]);
    this.part(".moment").textContent = data.texts[step.moment.title];
    this.part(".to-difference").setAttribute("aria-pressed", isFirst);
    this.part(".note").replaceChildren(
      ...notes.filter((note) => data.notes[note]).map((note) => element("span", note, keepCellsWhole(data.notes[note]))),
    );
    showSides(this.part(".boards"), step.sides.map((_, side) => this.drawRun(side)));
    this.showOverview();
  }

  // A run that lacks this step is shown as it last was: faded, unless its line has ended.
  drawRun(side) {
    const { data, step } = this;
    const steps = step.line ?? this.steps;
    const frames = steps.slice(0, steps.indexOf(step) + 1).map(({ sides }) => sides[side]).filter(Boolean);
    const [frame, before] = [frames.at(-1), frames.at(-2)];
    const lack = step.sides[side] ? null : (step.lacks?.[side] ?? "missing");
    const picture = frame ? drawPicture(data, step.isCompared ? frame.picture : unmarked(frame.picture), before?.picture) : "";
    const caption = lack ? data.notes[lack] : data.texts[frame.caption];
    const drawn = drawSide(data, side, picture, { caption, total: data.texts[frame?.total] });
    drawn.classList.toggle("missing", lack === "missing");
    return drawn;
  }

  // How many rounds have been played, with the part of the current one.
  get progress() {
    const { round } = this.step.moment;
    const phases = this.steps.filter(({ moment }) => moment.round === round);
    return Math.max(0, round - 1 + (phases.indexOf(this.step) + 1) / phases.length);
  }

  showOverview() {
    if (!this.data.about) return;
    const chart = this.part(".chart");
    const width = chart.clientWidth;
    if (!width) return; // its report is closed
    if (!this.tree) {
      chart.replaceChildren(drawPlot(this.data, this.progress, width, (round) => this.showEndOf(round)));
      return;
    }
    const hadFocus = chart.contains(document.activeElement);
    chart.replaceChildren(this.tree.draw(this.step.nodes, this.leaves, width, (node) => this.showNode(node)));
    const current = chart.querySelector("[tabindex='0']");
    chart.scrollLeft += current.getBoundingClientRect().left - chart.getBoundingClientRect().left - width / 2;
    if (hadFocus) current.focus({ preventScroll: true });
  }
}
