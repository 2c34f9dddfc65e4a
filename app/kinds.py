"""The table of kinds."""

from .board.puzzles.kind import BoardKind
from .errors import InputError, quoted
from .kind import Kind
from .logic.kind import LogicKind
from .logic.kinds import PUZZLES
from .maps.kind import MapKind

KINDS: dict[str, Kind] = {
    "board": BoardKind(),
    "map": MapKind(),
    **{name: LogicKind(name) for name in PUZZLES},
}


def kind_of(entry: str) -> Kind:
    room = entry.partition("/")[0]
    for kind in KINDS.values():
        if room in kind.rooms:
            return kind
    raise InputError(f"This Trichrome has no puzzles of the kind {quoted(room)}. It may need updating.")
