"""The short text that stands for an item in a cell, such as `7↗`."""

from sharkcheck.drawing.escaping import plain
from sharkcheck.problem.picture import Item

ARROWS = {
    (0, -1): "←",
    (-1, -1): "↖",
    (-1, 0): "↑",
    (-1, 1): "↗",
    (0, 1): "→",
    (1, 1): "↘",
    (1, 0): "↓",
    (1, -1): "↙",
}
_ASCII = str.maketrans({"←": "<", "↖": "<^", "↑": "^", "↗": "^>", "→": ">", "↘": "v>", "↓": "v", "↙": "<v"})


def without_arrows(text: str) -> str:
    return text.translate(_ASCII)


def arrow(item: Item) -> str:
    return ARROWS.get(item.direction, "") if item.direction else ""


def sign(item: Item, arrows: bool = True) -> str:
    """Return the item's symbol, label, arrow and count, in that order."""
    text = plain(f"{item.kind.symbol}{item.label}{arrow(item)}")
    if item.many is not None:
        text += f"{item.many}" if arrow(item) and not item.label else f"x{item.many}"
    if item.kind.style == "step":
        text = f"({text})"
    text = text or plain(str(item.kind.name))
    return text if arrows else without_arrows(text)
