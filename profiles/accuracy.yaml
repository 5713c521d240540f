format_version: 1
errors:
- kind: fitted runs of dense models on H100 and B200
  family: dense
  disaggregated: false
  systems: [b200_sxm, h100_sxm]
  runs: 241
  ttft: 0.157
  tpot: 0.062
- kind: held-out runs of a 70B model on H200
  family: dense
  disaggregated: false
  systems: [h200_sxm]
  runs: 58
  ttft: 0.06
  tpot: 0.041
- kind: held-out runs of a 7B model at light load on H100
  family: small dense
  disaggregated: false
  systems: [h100_sxm]
  runs: 4
  ttft: 0.198
  tpot: 0.1
- kind: held-out runs of two MoE models
  family: moe
  disaggregated: false
  systems: [b200_sxm, b300_sxm, h200_sxm]
  runs: 164
  ttft: 0.213
  tpot: 0.187
- kind: fitted runs of two MoE models
  family: moe
  disaggregated: false
  systems: [b200_sxm, b300_sxm, h100_sxm]
  runs: 349
  ttft: 0.122
  tpot: 0.062
- kind: held-out vLLM runs of two disaggregated MoE models
  family: moe
  disaggregated: true
  systems: [b200_sxm, b300_sxm, gb200, gb300]
  runs: 52
  ttft: 0.086
  tpot: 0.063
