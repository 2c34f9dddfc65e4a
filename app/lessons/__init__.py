"""What the lessons on boards need from the solver. Their prose is in templates/lessons."""

from typing import NamedTuple


class Lesson(NamedTuple):
    slug: str  # in its address, so it never changes
    title: str
    minutes: int


LESSONS = (
    Lesson("forced", "One triangle forces the next", 8),
    Lesson("blocks", "Sort the sixteen blocks", 12),
    Lesson("ring", "Why an odd block fails", 10),
    Lesson("rows", "Build the next row", 10),
    Lesson("enough", "Why the rule is enough", 15),
    Lesson("counting", "How many boards work?", 10),
    Lesson("shortcuts", "Break the shortcut", 15),
)
