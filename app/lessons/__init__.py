"""What the lessons need from the solvers. Their prose is in templates/lessons."""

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
MAP_LESSONS = (
    Lesson("guthrie", "Guthrie’s question", 12),
    Lesson("five", "Five colors always do", 12),
    Lesson("kempe", "The proof that was wrong", 15),
    Lesson("disproofs", "Maps that seem to need five", 10),
    Lesson("computer", "The computer’s proof", 15),
    Lesson("surfaces", "Doughnuts and bottles", 10),
)
LOGIC_LESSONS = (Lesson("whip", "From a forced triangle to a whip", 15),)
