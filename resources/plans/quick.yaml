description: About 20 minutes. For a node that comes back from a repair.
extends: standard
skip: [hpl, fio, iperf3, all-gather]
durations: {gemm: 5m, stress: 1m}
tests:
  - name: dcgm
    title: DCGM diagnostics
    needs: gpus
    command: dcgmi diag -r 2 -j
    judge: dcgmi-diag
    duration: 2m
    timeout: 30m
