"""A trace's prefix tree, measured in KV blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

import numpy as np
from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from cascade_sim.workload.trace import ROOT, Trace

if TYPE_CHECKING:
    from cascade_sim.core.kv.cache import Entry

# In place of a segment's number. Once its request has ended, nobody can hit a private segment.
PRIVATE: Final = -1
RETIRED: Final = -2


@final
@mypyc_attr(acyclic=True)
class Segment:
    """A run of blocks that prompts use as a whole, from depth `start` to `end`.

    A *depth* counts blocks from the start of a prompt, and a *path* lists the segments that make
    up one prompt's full blocks. A segment that only one request has is *private*.
    """

    __slots__ = ("end", "entries", "number", "start")

    def __init__(self, number: i64, start: i64, end: i64) -> None:
        self.number = number
        self.start = start
        self.end = end
        self.entries: Entry | None = None  # of a private one: those of all caches, as a chain

    def is_unknown(self) -> bool:
        """Whether it is private, and no cache has any of it."""
        return self.number < 0 and self.entries is None


@final
class Segments:
    def __init__(self, trace: Trace, block_tokens: i64) -> None:
        self._block_tokens = block_tokens
        self._early: dict[int, list[Segment]] = {}
        self._leaf = vec[i64](trace.leaf)
        parents, ends = vec[i64](trace.tree.parent), vec[i64](trace.tree.end_tokens // block_tokens)
        users = vec[i64](np.bincount(trace.leaf - ROOT, minlength=len(parents) + 1)[1:])
        for node in range(len(parents) - 1, -1, -1):
            if parents[node] != ROOT:
                users[parents[node]] += users[node]

        # Only what several prompts share is numbered, and only if it has a whole block.
        self._shared: list[Segment] = []
        self._before = vec[i64]()  # by segment, the number of the one before it
        self._last = vec[i64](np.full(len(parents), ROOT))  # by node, that of its last shared one
        for node in range(len(parents)):
            before: i64 = ROOT if parents[node] == ROOT else self._last[parents[node]]
            start: i64 = 0 if before == ROOT else self._shared[before].end
            self._last[node] = before
            if users[node] > 1 and ends[node] > start:
                self._last[node] = len(self._shared)
                self._shared.append(Segment(self._last[node], start, ends[node]))
                self._before = append(self._before, before)
        self.count = len(self._shared)

    def early_path(self, row: i64, input_tokens: i64) -> list[Segment]:
        """The path that a request will have once it is sent."""
        path = self._early[row] = self.path(row, input_tokens)
        return path

    def path(self, row: i64, input_tokens: i64) -> list[Segment]:
        """Blocks that no other prompt has make a last segment, which is the request's own."""
        if self._early and row in self._early:
            return self._early.pop(row)
        node, prompt_blocks = self._leaf[row], input_tokens // self._block_tokens
        number: i64 = ROOT if node == ROOT else self._last[node]
        shared: i64 = 0 if number == ROOT else self._shared[number].end
        path = [Segment(PRIVATE, shared, prompt_blocks)] if prompt_blocks > shared else []
        while number != ROOT:
            path.append(self._shared[number])
            number = self._before[number]
        path.reverse()
        return path


def shared_depth(path: list[Segment], other: list[Segment]) -> i64:
    depth: i64 = 0
    for position in range(min(len(path), len(other))):
        if path[position] is not other[position]:
            break
        depth = path[position].end
    return depth
