"""What the diagram site, the inspector and the verify report share: `viewer.js`, and `viewer.css` with its colours."""

from pathlib import Path

import jinja2

SHARED_FILES = Path(__file__).with_name("viewer")


def page_template(path: Path) -> jinja2.Template:
    """It can include the files beside it, and the shared ones."""
    loader = jinja2.FileSystemLoader([path.parent, SHARED_FILES])
    return jinja2.Environment(loader=loader, autoescape=True, trim_blocks=True).get_template(path.name)
