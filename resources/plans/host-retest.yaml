description: About 10 minutes. Works the processors and their memory after a remedy.
extends: standard
skip: [dcgm, gemm, hpl, all-reduce, fio, ib-write, iperf3, all-gather, fabric]
durations: {stress: 8m}
