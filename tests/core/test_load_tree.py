from dataclasses import replace
from random import Random

import pytest
from random_scenarios import columns, random_scenario, random_trace, with_pool

from cascade_sim.core.agenda import Agenda
from cascade_sim.core.job import Job, RequestClass
from cascade_sim.core.ledger import Ledger
from cascade_sim.engines.fast import FastEngine
from cascade_sim.policies import PrefixAffinity


class AsksEveryReplica(PrefixAffinity):
    """A subclass may change the cost, so it gets no tree."""


@pytest.mark.parametrize("seed", range(8))
def test_the_tree_chooses_as_asking_every_replica_does(seed):
    scenario = random_scenario(seed, "cascade", hbm_tokens=1500)
    trace = random_trace(Random(seed), 45).take([row % 45 for row in range(600)])
    arrival_s = random_trace(Random(seed), 600).arrival_s / (1 + 20 * (seed % 3))
    scenario = replace(scenario, trace=replace(trace, arrival_s=arrival_s), concurrency=None)
    with_tree, without = (
        FastEngine(with_pool(scenario, replicas=1 + seed * seed, router=router)).run()
        for router in (PrefixAffinity, AsksEveryReplica)
    )
    assert columns(with_tree) == columns(without)
    assert with_tree.hbm_hit_tokens.any()


def test_an_agenda_sorts():
    rng, agenda = Random(0), Agenda()
    kind = RequestClass(0, "", 1.0, 1.0, Ledger(random_trace(rng, 1)))
    jobs = [Job(order, order, kind, rng.randrange(40), 1, 1, []) for order in range(200)]
    for job in jobs:
        agenda.push(job.arrival_ps, job.id, job)
    first = agenda.job_at(0)
    for job in {first, *jobs[::3]}:
        agenda.remove(job)
    for job in sorted(set(jobs) - {first, *jobs[::3]}, key=lambda job: (job.arrival_ps, job.id)):
        assert (agenda.time, agenda.order, agenda.job_at(0)) == (job.arrival_ps, job.id, job)
        agenda.pop()
    assert agenda.size() == 0
