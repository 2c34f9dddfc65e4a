"""Paint: color the points by hand, or show that it cannot be done."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import combinations
from math import dist

from ... import svg
from ...errors import InputError
from ...palette import COLORS, INK
from ...text import counted, listed
from .. import drawing, marks
from ..graph import Neighbors, neighbors_of, points_of, triangles_of
from ..model import Place
from ..words import point_name
from . import pointing
from .colorings import GIVENS_DO_NOT_FIT, Colors, four_coloring, three_coloring
from .model import Work
from .play import Hint, Play, Stage, Status, block_frames, block_status, disproof_hint, odd_block_hint

_FIXED = "m-14-14h28v28h-28z"  # a given's dot sits in a square


class Paint(Play):
    name = "Paint"
    task = "Paint every point so that joined points differ. Points in a square frame are fixed."
    levels = (
        "Each triangle forces the next.",
        "It may be impossible, and then you must show why.",
        "Nothing is forced at first: find the points that must match.",
    )

    @cached_property
    def colors(self) -> dict[Place, int]:
        own = zip(points_of(self.board), self.work.marks, strict=True)
        return dict(self.puzzle.givens) | {point: mark - 1 for point, mark in own if mark}

    @cached_property
    def neighbors(self) -> Neighbors:
        return neighbors_of(self.board)

    @cached_property
    def clashes(self) -> list[tuple[Place, Place]]:
        colors = self.colors
        return [
            (p, q) for p in sorted(colors) for q in self.neighbors[p] if p < q and colors.get(q) == colors[p]
        ]

    @property
    def disproving(self) -> bool:
        return self.work.claim == "no" and not self.puzzle.fourth

    def status(self) -> Status:
        if self.disproving:
            return block_status(self.board, self.work)
        if self.clashes:
            count = len(self.clashes)
            crossed = "A crossed line joins" if count == 1 else f"{count} crossed lines join"
            return Status("wrong", f"{crossed} points of one color.", "Change one end, or erase it.")
        if left := len(self.neighbors) - len(self.colors):
            return Status("open", f"{counted(left, 'point')} to paint.", "Choose a color, then click points.")
        used = len(set(self.colors.values()))
        return Status("solved", "Every point is painted.", f"{used} colors, and no line joins two alike.")

    def on_paper(self) -> str:
        if self.puzzle.fourth:
            return "Write O, B, Y or G in every point, so that joined points differ."
        return "Write O, B or Y in every point, so that joined points differ. Or circle a block that fails."

    def solution(self) -> Work:
        board, givens = self.board, dict(self.puzzle.givens)
        found = four_coloring(board, givens) if self.puzzle.fourth else three_coloring(board, givens, {})
        if isinstance(found, list):
            raise InputError(GIVENS_DO_NOT_FIT)
        if found is None:
            return replace(self.work, claim="no", evidence=board.odd_blocks()[:1], checked=True)
        return Work(tuple(0 if point in givens else found[point] + 1 for point in points_of(board)))

    def under(self) -> list[svg.Element]:
        colors = self.colors
        done = [
            number
            for number, corners in triangles_of(self.board)
            if len({*map(colors.get, corners)} - {None}) == 3
        ]
        tints = drawing.tints(self.board, done, [colors.get(point) for point in self.neighbors])
        return [*tints, *drawing.dots(colors)]

    def over(self) -> list[svg.Element]:
        fixed = ((point, _FIXED) for point, _ in self.puzzle.givens)
        return [
            drawing.merged(fixed, class_="ink fixed", **drawing.stroke(INK, 2.5)),
            *marks.crossed_lines(self.clashes),
            *drawing.dots({point: self.colors[point] for line in self.clashes for point in line}),
            *block_frames(self.work),
        ]

    def hint(self) -> Hint:
        board, givens = self.board, dict(self.puzzle.givens)
        if self.puzzle.fourth:
            return self._clash_hint(None) or self._four_color_hint()
        solution = three_coloring(board, givens, self.colors)
        if self.disproving:
            return disproof_hint(board, self.work)
        if clash := self._clash_hint(solution):
            return clash
        if solution is None:
            return self._dead_end_hint() or self._forced_hint() or self._free_hint(None)
        if wrong := [point for point in sorted(self.colors) if self.colors[point] != solution[point]]:
            return self._wrong_color_hint(wrong)
        return self._forced_hint() or self._twin_hint() or self._free_hint(solution)

    def _seen(self) -> Iterator[tuple[Place, dict[int, Place]]]:
        """Each blank point, with a neighbor of each color that it is joined to."""
        for point, others in self.neighbors.items():
            if point not in self.colors:
                yield point, {self.colors[other]: other for other in others if other in self.colors}

    def _painted(self, point: Place, color: int | None) -> Work:
        return self.marked(point[0] * (self.board.columns + 1) + point[1], 0 if color is None else color + 1)

    def _look_at(self, point: Place, lead: str = "Look at") -> Stage:
        return Stage(f"{lead} {point_name(self.board, point)}.", [pointing.points([point], firm=True)])

    def _paint(self, point: Place, color: int, why: Stage) -> Hint:
        return Hint(
            self._look_at(point), why, f"It is painted {COLORS[color].name}.", self._painted(point, color)
        )

    def _erase(self, suspects: list[Place], why: Stage) -> Hint:
        own = [point for point in suspects if point not in dict(self.puzzle.givens)]
        if not own:
            raise InputError(GIVENS_DO_NOT_FIT)
        where = self._look_at(own[0], "Look again at")
        return Hint(where, why, "That color is erased.", self._painted(own[0], None), mistake=True)

    def _clash_hint(self, solution: Colors | None) -> Hint | None:
        if not self.clashes:
            return None
        line = self.clashes[0]
        color = self.colors[line[0]]
        suspects = [point for point in reversed(line) if solution is None or solution[point] != color]
        why = f"It is {COLORS[color].name}, and so is a point joined to it."
        return self._erase(suspects, Stage(why, [pointing.points(line)]))

    def _wrong_color_hint(self, wrong: list[Place]) -> Hint:
        name = COLORS[self.colors[wrong[0]]].name
        why = f"Follow the forced colors here, triangle by triangle, and it is not {name}."
        return self._erase(wrong, Stage(why, [pointing.points(point for point, _ in self.puzzle.givens)]))

    def _forced_hint(self) -> Hint | None:
        for point, seen in self._seen():
            if len(seen) == 2:
                names = listed([COLORS[color].name for color in sorted(seen)])
                why = Stage(
                    f"It is joined to {names}, so only one color is left.", [pointing.points(seen.values())]
                )
                return self._paint(point, 3 - sum(seen), why)
        return None

    def _twins(self) -> Iterator[tuple[Place, Place, tuple[Place, Place]]]:
        """A painted point, a blank one, and the side between their two triangles."""
        far_corner: dict[tuple[Place, Place], Place] = {}
        for _, corners in triangles_of(self.board):
            for side in combinations(corners, 2):
                (corner,) = set(corners) - set(side)
                twin = far_corner.setdefault(side, corner)
                if (corner in self.colors) != (twin in self.colors):
                    yield (corner, twin, side) if corner in self.colors else (twin, corner, side)

    def _twin_hint(self) -> Hint | None:
        """Carry one color toward another. Where they meet, the third is forced."""

        def gap(known: Place, blank: Place) -> float:
            others = (point for point, color in self.colors.items() if color != self.colors[known])
            return min((dist(blank, point) for point in others), default=0)

        twins = min(self._twins(), key=lambda twins: gap(*twins[:2]), default=None)
        if twins is None:
            return None
        known, blank, side = twins
        why = (
            "Two triangles share the marked side. Its ends use up two colors, so the two far corners "
            f"must match. One of them is {COLORS[self.colors[known]].name}."
        )
        return self._paint(
            blank, self.colors[known], Stage(why, [pointing.points([known]), pointing.line(*side)])
        )

    def _free_hint(self, solution: Colors | None) -> Hint:
        point, seen = max(self._seen(), key=lambda blank: len(blank[1]))
        color = solution[point] if solution else min({0, 1, 2} - set(seen))
        return self._paint(point, color, Stage("Nothing is forced yet, so it can take any color that fits."))

    def _dead_end_hint(self) -> Hint | None:
        stuck = next((point for point, seen in self._seen() if len(seen) == 3), None)
        if stuck is None:
            return None
        block = min(self.board.odd_blocks(), key=lambda block: dist((block[0] + 1, block[1] + 1), stuck))
        return odd_block_hint(self.board, self.work, block, self._look_at(stuck, "No color is left for"))

    def _four_color_hint(self) -> Hint:
        found = four_coloring(self.board, self.colors)
        if isinstance(found, list):
            why = "With the dotted points as they are, some blank point always ends up with no color left."
            return self._erase(sorted(found, reverse=True), Stage(why, [pointing.points(found)]))
        point, seen = max(self._seen(), key=lambda blank: len(blank[1]))
        left = listed([color.name for k, color in enumerate(COLORS) if k not in seen], "or")
        why = f"No blank point has less choice: it can only be {left}."
        return self._paint(point, found[point], Stage(why, [pointing.points(seen.values())]))
