"""The compiled core counts in 64 bits. No input may wrap around unnoticed."""

import pandas as pd
import pytest

from cascade_sim import CascadeSimError, simulate

DAY_S = 86_400
ONE = {"cluster.replicas": 1, "cost": "linear", "cost.token_s": 0}


def run(rows, keys, policy="fcfs"):
    frame = pd.DataFrame(rows, columns=["arrival_s", "input_tokens", "output_tokens"])
    return simulate(policy, frame, overrides=ONE | keys).requests


def test_a_run_may_last_a_hundred_days():
    requests = run([(0, 16, 1), (0, 16, 100)], {"cost.step_s": DAY_S})
    assert requests.e2e_s.tolist() == [DAY_S, 100 * DAY_S]


@pytest.mark.parametrize(
    ("output_tokens", "keys"),
    [
        (107, {"cost.step_s": DAY_S}),
        (214, {"cost.step_s": DAY_S}),  # this jump would wrap all the way round
        (1, {"cost.token_s": 1e6}),
        (2, {"cost.step_s": 0.01, "cluster.replicas": None, "links.transfer.gb_per_s": 1e-9}),
    ],
)
def test_a_longer_one_is_refused(output_tokens, keys):
    if "links.transfer.gb_per_s" in keys:
        keys = keys | {"cluster.pools.prefill.replicas": 1, "cluster.pools.decode.replicas": 1}
    with pytest.raises(CascadeSimError, match="106 days"):
        run([(0, 512, output_tokens)], keys)


def test_prefills_that_share_a_long_step_split_it_exactly():
    requests = run([(0, 384, 1), (0, 384, 1)], {"cost.step_s": 10 * DAY_S})
    assert requests.queueing_delay_s.tolist() == pytest.approx([0, 10 * DAY_S * 2 / 3])


@pytest.mark.parametrize("policy", ["fcfs", "cascade", "triage"])
def test_limits_that_are_set_very_high_are_off(policy):
    rows = [(0.001 * row, 3000, 20) for row in range(20)]
    limits = ("scheduler.max_batch_tokens", "scheduler.max_seqs", "memory.hbm_tokens")
    high, higher = (
        run(rows, {"cost.step_s": 0.01} | dict.fromkeys(limits, limit), policy)
        for limit in (10**9, 2**63 - 1)
    )
    assert higher.e2e_s.tolist() == high.e2e_s.tolist()


def test_writes_that_never_land_do_not_stop_a_run():
    keys = {"cost.step_s": 0.01, "links.dram_hbm.write_gb_per_s": 1e-9}
    assert run([(0, 512, 1), (1, 512, 1)], keys).ttft_s.tolist() == pytest.approx([0.01, 0.01])
