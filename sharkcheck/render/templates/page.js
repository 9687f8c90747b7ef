// The page as a whole. A picture is drawn when it is first uncovered, so a large class opens quickly.

const players = [];

function drawPictures() {
  for (const root of document.querySelectorAll("[data-picture]:empty")) {
    if (root.closest("details:not([open])")) continue;
    const data = JSON.parse(document.getElementById(`picture-${root.dataset.picture}`).textContent);
    if (root.classList.contains("player")) players.push(new Player(root, data));
    else showStill(root, data);
  }
}

// The one that has the focus, or else the one nearest to the middle of the window.
function activePlayer() {
  const distance = ({ root }) => {
    const { top, bottom } = root.getBoundingClientRect();
    return Math.max(top - innerHeight / 2, innerHeight / 2 - bottom, 0);
  };
  const open = players.filter(({ root }) => !root.closest("details:not([open])"));
  const focused = open.find(({ root }) => root.contains(document.activeElement));
  return focused ?? open.sort((one, other) => distance(one) - distance(other))[0];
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
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  if (!isShortcut && activePlayer()?.press(event)) event.preventDefault();
});
openSolution(location.hash);
drawPictures();
