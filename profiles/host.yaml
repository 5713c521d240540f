format_version: 1
host:
  value:
    slowdown: 0.0163
    compute_slowdown: 0.066
    step_s: 0.0
    launch_layer_s: 0.000631
    prompt_token_s: 0.0
    request_s: 0.00712
    schedule_s: 0.001386
    tokenize_s: 5.91e-06
    layer_s: 4.24e-06
    step_ahead: true
  kind: fitted
  source: Fitted to the 606 runs in public samples of vLLM 0.10 to 0.19 (four models
    on H100, B200 and B300), on which the mean error is 13.6% in TTFT and 6.2% in
    TPOT. Other GPUs, GB200 included, and other models take it unchanged.
