// The page as a whole. A picture is drawn when it is first uncovered, so a large class opens quickly.

const LEAST_IN_VIEW = 80; // px of a player's boards, or half of small ones, for it to take the keys

const players = [];
let lastClicked = null; // while nothing has the focus, the browser's keys scroll the box around this

function drawPictures() {
  for (const root of document.querySelectorAll("[data-picture]:empty")) {
    if (root.closest("details:not([open])")) continue;
    const data = JSON.parse(document.getElementById(`picture-${root.dataset.picture}`).textContent);
    if (root.classList.contains("player")) players.push(new Player(root, data));
    else showStill(root, data);
  }
}

// How much of the element's height is in the window, in px.
function heightInView(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return node.closest("details:not([open])") ? 0 : Math.min(bottom, innerHeight) - Math.max(top, 0);
}

function scrolls(node) {
  const overflows = node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
  return overflows && /auto|scroll/.test(getComputedStyle(node).overflow);
}

// Whether the browser has its own use for the keys: to scroll a box, or in something that has the focus.
function takesKeys(node) {
  if (!node?.isConnected || node === document.body || node.closest(".controls, .chart")) return false;
  const isFocused = node === document.activeElement && !node.matches("a, button, summary, details");
  return isFocused || scrolls(node) || takesKeys(node.parentElement);
}

// The player that a key is meant for, if any: the one in view that has the focus, or whose boards show most.
function playerFor(event) {
  const isSelecting = event.shiftKey && !getSelection().isCollapsed;
  if (event.altKey || event.ctrlKey || event.metaKey || isSelecting) return null;
  const focus = document.activeElement === document.body ? lastClicked : document.activeElement;
  if (takesKeys(focus)) return null;
  const shown = (player) => heightInView(player.part(".boards"));
  const isInView = (player) => shown(player) > Math.min(LEAST_IN_VIEW, player.part(".boards").offsetHeight / 2);
  const focused = players.find(({ root }) => root.contains(document.activeElement) && heightInView(root) > 0);
  return focused ?? players.filter(isInView).sort((one, other) => shown(other) - shown(one))[0];
}

// Paper has no way to open a report, so all are opened for it, and closed again.
function openForPrint() {
  const closed = [...document.querySelectorAll("details:not([open])")];
  for (const details of closed) details.open = true;
  drawPictures();
  window.addEventListener("afterprint", () => closed.forEach((details) => (details.open = false)), { once: true });
}

function openSolution(hash) {
  const solution = document.getElementById(hash.slice(1));
  if (solution instanceof HTMLDetailsElement) solution.open = true;
}

async function copy(button) {
  const text = button.closest(".field").querySelector("pre");
  try {
    await navigator.clipboard.writeText(text.textContent);
  } catch {
    // A page that is not served over HTTPS may have no clipboard.
    getSelection().selectAllChildren(text);
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.done;
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

document.addEventListener("toggle", drawPictures, true);
document.addEventListener("click", ({ target }) => {
  if (target.matches(".copy")) copy(target);
  if (target.matches("a")) openSolution(target.hash);
});
document.addEventListener("keydown", (event) => {
  if (playerFor(event)?.press(event)) event.preventDefault();
});
document.addEventListener("pointerdown", ({ target }) => (lastClicked = target));
window.addEventListener("beforeprint", openForPrint);
openSolution(location.hash);
drawPictures();
