"""Weighs HBM hits against load, as the paper's global scheduler does."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from cascade_sim.core.batch import Batch
from cascade_sim.core.job import Job
from cascade_sim.core.load_tree import LoadTree
from cascade_sim.core.views import ReplicaView, Request
from cascade_sim.policies.routers.lowest_cost import LowestCost

# Decode load in units of prefill tokens. Both weights are assumed: the paper gives no formula.
RUNNING_REQUEST_TOKENS: Final = 40
FULL_HBM_TOKENS: Final = 4000.0


@mypyc_attr(allow_interpreted_subclasses=True)
class PrefixAffinity(LowestCost):
    def cost(self, request: Request, replica: ReplicaView) -> float:
        missing = request.input_tokens - replica.cached_tokens(request)
        tokens = missing + replica.queued_tokens + RUNNING_REQUEST_TOKENS * replica.running
        return tokens / replica.speed + FULL_HBM_TOKENS * replica.hbm_usage

    def _load_tree(self, batches: list[Batch]) -> LoadTree | None:
        own = type(self) is PrefixAffinity  # a subclass may change the cost
        return LoadTree(batches, RUNNING_REQUEST_TOKENS, FULL_HBM_TOKENS) if own else None

    def _route_by(self, tree: LoadTree, job: Job) -> int:
        self._chosen = tree.cheapest(job, self._chosen)
        return self._chosen
