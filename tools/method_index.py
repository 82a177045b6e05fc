"""`make docs`: writes docs/methods.md, the list of all methods, from their declarations."""

from pathlib import Path

from dmtutor.core.topics import TOPICS
from dmtutor.methods import load_method, method_topics

PAGE = Path(__file__).parent.parent / "docs" / "methods.md"
_OPENING = """\
# The methods

Each example follows the command `solve` or `check`. A topic's page has the conventions and
limits of its methods. `make docs` writes this list.
"""


def page() -> str:
    lines = [_OPENING]
    for topic in dict.fromkeys(method_topics().values()):
        lines += [
            f"## [{TOPICS[topic]}](methods/{topic}.md)\n",
            "| Method | Example |",
            "|---|---|",
        ]
        for method in (load_method(name) for name, at in method_topics().items() if at == topic):
            folder = f"../dmtutor/methods/{topic}/{method.name.replace('-', '_')}"
            lines.append(
                f"| [{method.title}]({folder}/solve.py) | `{method.name} {method.example}` |"
            )
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
