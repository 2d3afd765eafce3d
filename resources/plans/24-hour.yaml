description: A day under load, to bring out early failures.
extends: standard
durations: {gemm: 18h, stress: 4h, iperf3: 10m}
tests:
  - name: dcgm
    title: DCGM diagnostics
    needs: gpus
    command: dcgmi diag -r 4 -j
    judge: dcgmi-diag
    duration: 90m
    timeout: 6h
