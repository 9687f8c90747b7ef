"""Make docs/replay.png again: the page for a program that forbids a route to enter a cell twice."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

from properties.replication import REPLICATION
from sharkcheck.render.page import replay_page
from sharkcheck.replay import misreading_named, replay_of

PICTURE = Path(__file__).parents[1] / "docs" / "replay.png"
CASE = "3 8\n1 2 5\n2 3 4\n4 4 1\n3 1\n"


def main() -> None:
    replay = replay_of(REPLICATION, CASE, [misreading_named(REPLICATION, "revisit-forbidden")])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1000, "height": 600}, offline=True)
        page.set_content(replay_page(replay))
        page.screenshot(path=PICTURE, full_page=True)
    print(PICTURE)


if __name__ == "__main__":
    main()
