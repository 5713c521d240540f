"""The public runs that no fit, term or mechanism has been tried on.

- BLIS's open-loop runs on H100 (inference-sim/training, `default_args/`): the first stage of the
  general, codegen and roleplay loads of Llama-2-7B, CodeLlama-34B, Llama-2-70B and Mixtral-8x7B.
  Llama-2-7B's codegen run is left out, since it was read while the front end was modelled.
- InferenceX's disaggregated MiniMax-M2.5 runs on vLLM, with up to 32 clients, as BLIS lists them
  (inference-sim/accuracy-dashboard, `docs/m2/pd-writer-experiment/contract/points.csv`).
- aiconfigurator-core's runs on shared vLLM replicas with 65 to 256 clients.
"""
