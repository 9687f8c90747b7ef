// The total after each round. `round` has a fraction until the round's last phase.
// `go` is called with the round that is clicked.

function drawPlot(data, round, width, go) {
  const [height, right, top, bottom] = [170, 22, 10, 24];
  const rounds = Math.max(1, ...data.totals.flat().map(([nth]) => nth));
  const most = Math.max(1, ...data.totals.flat().map(([, total]) => total));
  const ticks = most > 200 ? powersOfTen(most) : evenSteps(most, 4);
  const scale = most > 200 ? (total) => Math.log10(Math.max(total, 1)) : (total) => total;
  const label = (tick) => (most > 1e7 && tick > 1 ? tick.toExponential(0).replace("+", "") : tick.toLocaleString("en"));
  const left = 12 + 7 * Math.max(...ticks.map((tick) => label(tick).length));
  const x = (nth) => left + ((width - left - right) * nth) / rounds;
  const y = (total) => height - bottom - ((height - bottom - top) * scale(total)) / scale(ticks.at(-1));

  const plot = shape("svg", { class: "plot", width, height, viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": data.about });
  for (const tick of ticks) {
    plot.append(shape("path", { class: "rule", d: `M${left} ${y(tick)}H${width - right}` }));
    plot.append(shape("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, label(tick)));
  }
  for (const nth of evenSteps(rounds, width / 60).filter((nth) => nth <= rounds)) {
    plot.append(shape("text", { x: x(nth), y: height - 5, "text-anchor": "middle" }, `${nth}`));
  }
  plot.append(shape("path", { class: "cursor", d: `M${x(round)} ${top}V${height - bottom}` }));
  data.totals.forEach((totals, side) => {
    const points = totals.map(([nth, total]) => `${x(nth)},${y(total)}`).join(" ");
    const curve = shape("g", { class: side ? "misread" : "right" }, shape("polyline", { points }));
    const now = totals.find(([nth]) => nth === round);
    if (now) curve.append(shape("circle", { cx: x(round), cy: y(now[1]), r: 5 - side }));
    plot.append(curve);
  });
  plot.addEventListener("click", (event) => {
    const share = (event.clientX - plot.getBoundingClientRect().left - left) / (width - left - right);
    go(Math.round(Math.min(Math.max(share, 0), 1) * rounds));
  });
  return plot;
}

// From 0 to at least `most`, in no more than about `count` steps of 1, 2 or 5 times a power of ten.
function evenSteps(most, count) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(most / count)));
  const step = [1, 2, 5, 10].map((digit) => digit * power).find((size) => size * count >= most);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, nth) => nth * step);
}

function powersOfTen(most) {
  const digits = Math.ceil(Math.log10(most));
  const step = Math.ceil(digits / 6);
  return Array.from({ length: Math.ceil(digits / step) + 1 }, (_, nth) => 10 ** (nth * step));
}
