"""Filling a template, to make one HTML page that needs nothing else."""

import base64
import hashlib
import json
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from sharkcheck.drawing.escaping import plain
from sharkcheck.i18n import _, language
from sharkcheck.render.highlighting import highlighted
from sharkcheck.report import outputs, quoting, repairs, verdicts

TEMPLATES = Path(__file__).with_name("templates")
STYLES = ("page.css", "player.css", "class.css", "source.css")
SCRIPTS = ("picture.js", "plot.js", "tree.js", "player.js", "page.js")

LONGEST_TEXT = 20_000
"""Characters. A longer input or output is shown cut."""

as_json = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


def render(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies.update({"json.dumps_function": as_json, "json.dumps_kwargs": {}})
    environment.filters.update(plain=plain, lines=_lines, sentence=_sentence)
    environment.globals.update(_=_, verdicts=verdicts, repairs=repairs, outputs=outputs, longest=LONGEST_TEXT)
    environment.globals.update(quoting=quoting, highlighted=highlighted)
    style, script = _joined(STYLES), _joined(SCRIPTS)
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return environment.get_template(template).render(
        language=language(), style=style, script=script, script_hash=script_hash, **values
    )


def _lines(text: str) -> str:
    return plain(text.replace("\r\n", "\n"), keep="\n\t")


def _sentence(text: str) -> Markup:
    """Set a `name` as code, and allow no line break inside a cell such as (3, 2)."""
    unbroken = re.sub(r"(\(\d+,) (?=\d+\))", "\\1\N{NO-BREAK SPACE}", plain(text))
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(unbroken))))


def _joined(names: Sequence[str]) -> str:
    return "\n".join((TEMPLATES / name).read_text(encoding="utf-8") for name in names)
