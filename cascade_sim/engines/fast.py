"""The default engine. It jumps over stretches of like steps."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from cascade_sim.core.agenda import Agenda
from cascade_sim.core.clock import Clock, checked
from cascade_sim.core.cluster import Cluster
from cascade_sim.core.observer import Observer
from cascade_sim.core.outcome import Outcome
from cascade_sim.core.replica import Replica
from cascade_sim.core.scenario import Scenario

_PROGRESS_REQUESTS: Final = 2000
# An event is a time and a replica's index, plus this for the end of steps: landings sort first.
_END: Final = 1 << 30


@final
class FastEngine(Clock):
    """Landings and ends of steps are too many for SimPy's queue, so they have a plain heap."""

    def __init__(
        self, scenario: Scenario, observer: Observer | None = None, jump: bool = True
    ) -> None:
        super().__init__()
        self._jump = jump
        self._events = Agenda()
        self._ready = Agenda()  # the replicas that form a step once this instant is over
        self.cluster = Cluster(scenario, self, observer)

    def land_at(self, time_ps: i64, replica: i64) -> None:
        self._events.push(checked(time_ps), replica, None)

    def run(self, progress: Callable[[int], None] | None = None) -> Outcome:
        """Each turn does the first thing that is due, in the order that `Clock` sets out."""
        cluster = self.cluster
        reported: i64 = 0
        while True:
            arrival_ps = cluster.source.next_ps()
            if self.timer_ps == self.now_ps:
                self.fire_timer()
            elif self._events.time == self.now_ps:
                self._process_event()
            elif arrival_ps == self.now_ps:
                job = cluster.arrive()
                replica = cluster.routes.route(job)
                if replica is not None:
                    replica.receive(job)
                    self._follow(replica)
            elif self._ready.time >= 0:
                self._begin_steps()
            elif arrival_ps < 0 and (cluster.done == cluster.sent or self._is_stuck()):
                return cluster.outcome()
            else:
                self.now_ps = _earlier(_earlier(arrival_ps, self._events.time), self.timer_ps)
                if progress is not None and cluster.done >= reported + _PROGRESS_REQUESTS:
                    reported = cluster.done
                    progress(reported)

    def _is_stuck(self) -> bool:
        """Timers never run out, so they must not hide a request that nothing will wake."""
        return self._events.time < 0 and not self.cluster.awaits_timer()

    def _process_event(self) -> None:
        event = self._events.order
        self._events.pop()
        replica = self.cluster.replicas[event & (_END - 1)]
        if event < _END:
            replica.land()
        elif replica.busy and replica.end_ps == self.now_ps:
            replica.end_steps()
        else:
            return  # its jump was cut short
        self._follow(replica)

    def _follow(self, replica: Replica) -> None:
        """React to a change in the replica. An end that it no longer has is left to lapse."""
        if replica.busy:
            if replica.end_ps != replica.booked_ps:
                replica.booked_ps = replica.end_ps
                self._events.push(replica.end_ps, _END + replica.index, None)
        elif replica.booked_ps >= 0:
            replica.booked_ps = -1
            self._ready.push(0, replica.index, None)

    def _begin_steps(self) -> None:
        while self._ready.time >= 0:
            replica = self.cluster.replicas[self._ready.order]
            self._ready.pop()
            replica.booked_ps = 0
            if replica.begin_steps(self._jump):
                self._follow(replica)


def _earlier(a_ps: i64, b_ps: i64) -> i64:
    """Of two times, where a negative one is never."""
    return b_ps if a_ps < 0 or 0 <= b_ps < a_ps else a_ps
