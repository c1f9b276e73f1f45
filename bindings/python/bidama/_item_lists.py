"""A world's walls, pockets and sensors, each kind as a mapping from index to value."""
from __future__ import annotations

from collections.abc import Iterator, Mapping, MutableMapping
from typing import TYPE_CHECKING, Any, TypeVar

from ._bridge import _arguments as given, _c
from ._bridge._c import lib
from .errors import NotFoundError
from .items import Pocket, Sensor, Wall

if TYPE_CHECKING:
    from .world import World

_Item = TypeVar("_Item", Wall, Pocket, Sensor)


class ItemList(MutableMapping[int, _Item]):
    """Read, set and delete by index, or `add`. An index never changes, so deleting leaves a gap."""

    def __init__(self, world: World, kind: type[_Item]) -> None:
        self._world = world
        self._kind: type[_Item] = kind
        self._word = kind.__name__.lower()

    def _index(self, index: int) -> int:
        signed = given.whole(index, f"a {self._word}'s index", -2**63, 2**63 - 1)
        if signed < 0:
            raise NotFoundError(f"there is no {self._word} {signed}")
        return signed

    def _end(self) -> int:
        return int(self._world._ask(getattr(lib, f"bd_world_{self._word}_count")))

    def add(self, item: _Item | Mapping[str, Any]) -> int:
        """Returns its index."""
        with self._world._lock:
            index = self._end()
            self[index] = item
        return index

    def __setitem__(self, index: int, item: _Item | Mapping[str, Any]) -> None:
        parts = self._kind._of(item)._to_c()
        self._world._call(getattr(lib, f"bd_world_set_{self._word}"), self._index(index), parts[0])

    def __delitem__(self, index: int) -> None:
        self._world._call(getattr(lib, f"bd_world_remove_{self._word}"), self._index(index))

    def __getitem__(self, index: int) -> _Item:
        if self._word == "pocket":
            raw = _c.ffi.new("bd_pocket *")
            self._world._call(lib.bd_world_get_pocket, self._index(index), raw)
            return self._kind._from_c(raw)
        scene = _c.owned("bd_scene")
        self._world._call(getattr(lib, f"py_copy_{self._word}"), self._index(index), scene)
        return self._kind._from_c(getattr(scene, f"{self._word}s")[0])

    def __iter__(self) -> Iterator[int]:
        raw, get = _c.ffi.new(f"bd_{self._word} *"), getattr(lib, f"bd_world_get_{self._word}")
        with self._world._lock:
            return iter([index for index in range(self._end())
                         if self._world._ask(get, index, raw, _c.ffi.NULL) == lib.BD_OK])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))
