"""The part of the syllabus that a student is examined on."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dmtutor.bank.glossary import topic_named
from dmtutor.bank.kinds.concept import COURSES
from dmtutor.bank.lookup import subjects
from dmtutor.core.catalogue import Catalogue
from dmtutor.core.errors import InputError, find
from dmtutor.core.names import fold
from dmtutor.core.text import Text
from dmtutor.core.topics import TOPICS
from dmtutor.study.skills import Item

words = Catalogue(__file__)

_SHEET = "sheet/"
# The Prague summary touches every topic. These methods are on the Szczecin sheet alone.
_NOT_IN_PRAGUE = {"margin", "zero-rule", "subsets", "encode"}
_SZCZECIN_TOPICS = {"trees", "dependence", "pca", "perceptron", "association", "bayes"}
_SZCZECIN_METHODS = {
    *("describe", "bayes-rule", "entropy", "gain", "tree", "contingency", "chi2", "fisher"),
    *("encode", "pca", "perceptron", "margin", "support", "rule", "apriori", "subsets"),
    *("naive-bayes", "zero-rule"),
}


class Scope(NamedTuple):
    """A course, some topics, or with neither the whole syllabus."""

    course: str = ""
    topics: tuple[str, ...] = ()

    @property
    def title(self) -> Text:
        course, topics = COURSES.get(self.course), list(self.topics)
        if course and topics:
            return words("scope.course-and-topics", course=course, topics=topics)
        return Text("{name}", name=course or topics) if course or topics else words("scope.all")

    @property
    def options(self) -> str:
        """What to type for this scope."""
        course = f" --course {self.course}" if self.course else ""
        return course + (f" --topics {','.join(self.topics)}" if self.topics else "")

    def covers(self, item: Item) -> bool:
        if self.topics and item.topic not in self.topics:
            return False
        return self.course not in COURSES or self.course in _courses(item)

    def within(self, items: Iterable[Item]) -> list[Item]:
        return list(filter(self.covers, items))


def _courses(item: Item) -> set[str]:
    """Those that a question names, or that teach all its methods, or with none its topic."""
    if item.id.startswith(_SHEET):
        return {"szczecin"}
    if named := getattr(item.part, "courses", ()):
        return set(named)
    methods = subjects(item.exercise, item.label)
    taught = {
        "prague": not methods & _NOT_IN_PRAGUE,
        "szczecin": methods <= _SZCZECIN_METHODS if methods else item.topic in _SZCZECIN_TOPICS,
    }
    return {course for course in COURSES if taught[course]}


def _topic(name: str) -> str:
    """In English, Czech or Polish."""
    return find(
        name if fold(name) in TOPICS else topic_named(name) or name,
        TOPICS,
        words("nouns.topic"),
    )


def read_scope(course: str | None, topics: str | None) -> Scope:
    names = [_topic(name) for name in re.findall(r"[^,;\s]+", topics or "")]
    if topics is not None and not names:
        raise InputError(words("errors.no-topic"))
    course = "all" if course is None else find(course, [*COURSES, "all"], words("nouns.course"))
    return Scope("" if course == "all" else course, tuple(t for t in TOPICS if t in names))
