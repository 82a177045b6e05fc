"""Reads exported pages back, with parsers that know nothing of the tutor."""

import re
from functools import cache
from xml.etree import ElementTree

from dmtutor.bank.exercise import Paper
from dmtutor.bank.packs import load_bank
from dmtutor.derivations import derivation, derivation_titles
from dmtutor.handouts.questions import Question, posed, solved
from dmtutor.render.document import Sheet
from tests.support import cli, split

AWKWARD = [
    "<script>alert(1)</script>",
    "a_1^2",
    r"\frac{x}&amp;$y$",
    "[link](page) *b* `c` |d|",
    r"\(z\) [sound:x.mp3] 5% #1",
]


def awkward_table():
    """CSV in which every name is markup in some format."""
    *columns, target = (f'"{name}"' for name in AWKWARD[:3])
    a, b = (f'"{name}"' for name in AWKWARD[3:])
    rows = [[*columns, target], [a, a, a], [a, b, a], [b, a, b], [b, b, a], [b, a, b], [a, b, a]]
    return "".join(",".join(row) + "\n" for row in rows)


def exported(line, path):
    ran = cli([*split(line), "--output", path])
    assert ran.status == 0, ran.err
    return path.read_text("utf-8")


def parsed(html):
    """The pages are well-formed XML too, which a strict parser can vouch for."""
    root = ElementTree.fromstring(html)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root.find("body")


def text_of(element):
    return " ".join("".join(element.itertext()).split())


def numerals(text):
    return re.findall(r"\d+(?:\.\d+)?", text)


@cache
def papers():
    """One draw of each exercise, for all the tests that only read it."""
    return {name: Paper(each, 1) for name, each in load_bank().items()}


@cache
def _sheet(name):
    question = Question(papers()[name], 1)
    return Sheet(name, [*posed(question), *solved(question)])


def exercise_sheets(every=1):
    """Each exercise with its solution, and each derivation, or a sample of them."""
    return [
        *map(_sheet, list(papers())[::every]),
        *(Sheet(name, derivation(name).blocks) for name in list(derivation_titles())[::every]),
    ]
