#pragma once

// Short runs that pass, in each layout that the tools print. Tests make their faults by changing these.

namespace fleet::test {

inline constexpr const char *kNccl =
    R"~(# nThread 1 nGpus 2 minBytes 8 maxBytes 1073741824 step: 2(factor) validation: 1
# Using devices
#  Rank  0 Group  0 Pid 11 on n1 device  0 [0000:1b:00] NVIDIA H100
#  Rank  1 Group  0 Pid 11 on n1 device  1 [0000:43:00] NVIDIA H100
#       size    count   type  redop  root     time   algbw   busbw  #wrong     time   algbw   busbw  #wrong
           8        2  float    sum    -1    12.10    0.00    0.00       0    11.90    0.00    0.00       0
  1073741824 268435456  float    sum    -1   3100.5  346.31  346.31       0   3067.8  350.00  350.25       0
# Out of bounds values : 0 OK
# Avg bus bandwidth    : 174.08
)~";

inline constexpr const char *kNcclPerIteration = R"~(# Using devices
#  Rank  0 Group  0 Pid 11 on n1 device  0 [0000:1b:00] NVIDIA H100
# size count type redop root time algbw busbw #wrong i_min i_max i_p99 i_cv% time algbw busbw #wrong i_min i_max i_p99 i_cv% timestamp
  1048576 524288 bfloat16 none 0 30.00 34.95 30.58 0 900.00 990.00 980.00 2.00 29.00 36.16 31.64 N/A 900.00 990.00 980.00 2.00 2026-01-02 03:04:05
# Out of bounds values : 0 OK
)~";

inline constexpr const char *kDcgm3 = R"~(Successfully ran diagnostic for group.
+---------------------------+------------------------------------------------+
| Diagnostic                | Result                                         |
+===========================+================================================+
|-----  Deployment  --------+------------------------------------------------|
| Persistence Mode          | Pass                                           |
+-----  Integration  -------+------------------------------------------------+
| PCIe                      | Pass - All                                     |
+-----  Stress  ------------+------------------------------------------------+
| Targeted Power            | Skip - All                                     |
+---------------------------+------------------------------------------------+
)~";

inline constexpr const char *kDcgm4 = R"~(Successfully ran diagnostic for group.
+---------------------------+------------------------------------------------+
| Diagnostic                | Result                                         |
+===========================+================================================+
|-----  Metadata  ----------+------------------------------------------------|
| DCGM Version              | 4.2.3                                          |
|-----  Deployment  --------+------------------------------------------------|
| software                  | Pass                                           |
|                           | GPU0: Pass                                     |
+-----  Hardware  ----------+------------------------------------------------+
| memory                    | Pass                                           |
|                           | GPU0: Skip                                     |
|                           | GPU1: Pass                                     |
| Info: GPU1                | Allocated 97% of the memory                    |
+---------------------------+------------------------------------------------+
)~";

inline constexpr const char *kDcgm4Json = R"~({
  "DCGM Diagnostic" :
  {
    "test_categories" : [
      { "category" : "Deployment", "tests" : [ { "name" : "software", "test_summary" : { "status" : "Pass" } } ] },
      { "category" : "Hardware", "tests" : [
        { "name" : "memory", "results" : [
          { "entity_group" : "GPU", "entity_id" : 0, "status" : "Skip" },
          { "entity_group" : "GPU", "entity_id" : 5, "status" : "PASS" } ],
          "test_summary" : { "status" : "Pass" } } ] } ]
  },
  "metadata" : { "version" : "4.2.3" }
}
)~";

inline constexpr const char *kScrape = R"~(# TYPE DCGM_FI_DEV_GPU_TEMP gauge
DCGM_FI_DEV_GPU_TEMP{gpu="0",UUID="GPU-a",modelName="A \"B\", {C}"} 41
DCGM_FI_DEV_GPU_TEMP{gpu="1",UUID="GPU-b"} 2147483634
DCGM_FI_DEV_POWER_USAGE{gpu="0",UUID="GPU-a",GPU_I_ID="1"} 100.5
DCGM_FI_DEV_POWER_USAGE{gpu="0",UUID="GPU-a",GPU_I_ID="2"} 100.5
DCGM_FI_DEV_POWER_USAGE{gpu="1",UUID="GPU-b"} 6e1
DCGM_FI_DEV_ECC_DBE_VOL_TOTAL{gpu="1",UUID="GPU-b"} 9.223372036854776e+18
DCGM_FI_DEV_CLOCKS_EVENT_REASONS{gpu="1",UUID="GPU-b"} 37
DCGM_FI_DEV_XID_ERRORS{gpu="1",UUID="GPU-b"} 0
)~";

inline constexpr const char *kHpl = R"~(HPL-NVIDIA 24.3.0  -- NVIDIA accelerated HPL benchmark -- NVIDIA
HPLinpack 2.1  --  High-Performance Linpack benchmark  --   October 26, 2012
      ||Ax-b||_oo / ( eps * ( || x ||_oo * || A ||_oo + || b ||_oo ) * N )
 Prog= 10.64%  N_left= 508928  Time= 6.85  Time_left= 57.49  iGF= 918938.77  GF= 928582.60
!!! WARNING: Rank: 3 : n1 : GPU 0000:4e:00.0 Clock: 1200 MHz Temp: 83 C
T/V                N    NB     P     Q         Time          Gflops (   per GPU)
WC0           264192  1024     4     2        36.48       3.370e+05 ( 4.213e+04)
||Ax-b||_oo/(eps*(||A||_oo*||x||_oo+||b||_oo)*N)=   0.000550841189 ...... PASSED
||Ax-b||_oo  . . . . . . . . . . . . . . . . . = 0.0000000064268288
Finished      1 tests with the following results:
              0 tests completed and failed residual checks,
)~";

inline constexpr const char *kHpcc = R"~(This is the DARPA/DOE HPC Challenge Benchmark version 1.5.0 October 2012
Begin of PTRANS section.
WALL   150   150  80  80   1   1     0.00 FAILED    5.421  0.00
Finished    5 tests, with the following results:
    1 tests completed and failed residual checks.
End of PTRANS section.
Begin of HPL section.
HPLinpack 2.0  --  High-Performance Linpack benchmark  --   September 10, 2008
T/V                N    NB     P     Q               Time                 Gflops
WR11C2R4         300    80     1     1               0.01              1.794e+00
||Ax-b||_oo/(eps*(||A||_oo*||x||_oo+||b||_oo)*N)=        0.0083137 ...... PASSED
Finished      1 tests with the following results:
End of HPL section.
)~";

inline constexpr const char *kGpuBurn =
    "GPU 0: NVIDIA H100 (UUID: GPU-a)\nGPU 1: NVIDIA H100 (UUID: GPU-b)\n"
    "\r50.0%  proc'd: 90 (5000 Gflop/s) - 0 (0 Gflop/s)   errors: 0 - 0   temps: 71 C - -- "
    "\r100.0%  proc'd: 270 (5100 Gflop/s) - 180 (4900 Gflop/s)   errors: 0 - 0   temps: 66 C - 68 C \n"
    "Killing processes.. done\n\nTested 2 GPUs:\n\tGPU 0: OK\n\tGPU 1: OK\n";

inline constexpr const char *kNvbandwidth = R"~(nvbandwidth Version: v0.7
Process 0 (n1): device 0: HGX GB200 (00000008:01:00)
Process 1 (n2): device 0: HGX GB200 (00000008:01:00)
Running host_to_all_memcpy_sm.
Waived:
Running multinode_device_to_device_memcpy_read_ce.
memcpy CE GPU(row) <- GPU(column) bandwidth (GB/s)
           0         1
 0       N/A    798.02
 1    731.50       N/A

SUM multinode_device_to_device_memcpy_read_ce 1529.52
)~";

inline constexpr const char *kNvbandwidthJson = R"~({ "nvbandwidth" : {
  "GPU Device list" : [ "0: NVIDIA H100 (n1)", "1: NVIDIA H100 (n1)" ],
  "testcases" : [
    { "name" : "device_to_device_memcpy_read_ce", "status" : "Waived" },
    { "bandwidth_matrix" : [ [ "55.5", "27.25" ] ], "name" : "host_to_device_memcpy_ce", "status" : "Passed" } ]
} }
)~";

inline constexpr const char *kFio3 = R"~(a: (g=0): rw=randread, bs=(R) 4096B-4096B, ioengine=libaio, iodepth=32
fio-3.33
Starting 3 processes
a: (groupid=0, jobs=1): err= 0: pid=7: Fri Jan  2 03:04:05 2026
  read: IOPS=1250k, BW=4.50GiB/s (4832MB/s)(45.0GiB/10001msec)
a: (groupid=0, jobs=1): err= 0: pid=8: Fri Jan  2 03:04:05 2026
  read: IOPS=15.5k, BW=512KiB/s (524kB/s)(5120KiB/10001msec)
b: (groupid=1, jobs=1): err= 0: pid=9: Fri Jan  2 03:04:15 2026
  read: IOPS=5000, BW=5000MiB/s (5243MB/s)(48.8GiB/10001msec)

Run status group 0 (all jobs):
   READ: bw=4609MiB/s (4833MB/s), io=45.0GiB (48.3GB), run=10001-10001msec
)~";

inline constexpr const char *kFio2 = R"~(fio-2.2.10
Starting 1 process
mix: (groupid=0, jobs=1): err= 0: pid=7: Fri Jan  2 03:04:05 2026
  read : io=1024.0MB, bw=10240KB/s, iops=2560 , runt=102400msec
  write: io=204800MB, bw=2000.0MB/s, iops=512K, runt=102400msec

Run status group 0 (all jobs):
)~";

inline constexpr const char *kFioJson = R"~(note: both iodepth >= 1 and synchronous I/O engine are selected
{
  "fio version" : "fio-3.33",
  "jobs" : [
    { "jobname" : "a", "groupid" : 0, "error" : 0, "job options" : { "filename" : "/dev/nvme3n1" },
      "read" : { "bw" : 0, "iops" : 0, "bw_dev" : -nan },
      "write" : { "bw" : 2048, "iops" : 16.5 } }
  ]
}
)~";

inline constexpr const char *kIperf = R"~(Connecting to host 192.0.2.1, port 5201
[  5] local 192.0.2.2 port 40000 connected to 192.0.2.1 port 5201
[  7] local 192.0.2.2 port 40002 connected to 192.0.2.1 port 5201
[ ID] Interval           Transfer     Bitrate         Retr  Cwnd
[SUM]   0.00-1.00   sec  11.0 GBytes  99.0 Gbits/sec    9
- - - - - - - - - - - - - - - - - - - - - - - - -
[ ID] Interval           Transfer     Bitrate         Retr
[  5]   0.00-1.00   sec  5.50 GBytes  47.2 Gbits/sec    4             sender
[  5]   0.00-1.00   sec  5.40 GBytes  46.5 Gbits/sec                  receiver
[  7]   0.00-1.00   sec  5.50 GBytes  47.2 Gbits/sec    5             sender
[  7]   0.00-1.00   sec  5.40 GBytes  46.5 Gbits/sec                  receiver
[SUM]   0.00-1.00   sec  11.0 GBytes  94.4 Gbits/sec    9             sender
[SUM]   0.00-1.00   sec  10.8 GBytes  93.0 Gbits/sec                  receiver

iperf Done.
)~";

inline constexpr const char *kIperfUdp = R"~(Connecting to host 192.0.2.1, port 5201
[  5] local 192.0.2.2 port 40000 connected to 192.0.2.1 port 5201
- - - - - - - - - - - - - - - - - - - - - - - - -
[ ID] Interval           Transfer     Bitrate         Jitter    Lost/Total Datagrams
[  5]   0.00-1.00   sec  11.9 MBytes   100 Mbits/sec  0.000 ms  0/400 (0%)  sender
[  5]   0.00-1.00   sec  8.94 MBytes  75.0 Mbits/sec  0.012 ms  100/400 (25%)  receiver
)~";

inline constexpr const char *kIperfBothWays = R"~(Connecting to host 192.0.2.1, port 5201
[  5] local 192.0.2.2 port 40000 connected to 192.0.2.1 port 5201
[  7] local 192.0.2.2 port 40002 connected to 192.0.2.1 port 5201
[ ID][Role] Interval           Transfer     Bitrate         Retr
[  5][TX-C]   0.00-1.00   sec  1.16 GBytes  10.0 Gbits/sec    1             sender
[  5][TX-C]   0.00-1.00   sec  1.16 GBytes  10.0 Gbits/sec                  receiver
[  7][RX-C]   0.00-1.00   sec   596 MBytes  5.00 Gbits/sec    2             sender
[  7][RX-C]   0.00-1.00   sec   596 MBytes  5.00 Gbits/sec                  receiver
)~";

inline constexpr const char *kIperfServer = R"~(Server listening on 5201 (test #1)
Accepted connection from 192.0.2.2, port 40000
[  5] local 192.0.2.1 port 5201 connected to 192.0.2.2 port 40002
[  5]   0.00-1.00   sec   119 MBytes   119 MBytes/sec                  receiver
)~";

inline constexpr const char *kIperfStream =
    R"~({"event":"start","data":{"version":"iperf 3.17","test_start":{"protocol":"TCP","num_streams":8}}}
{"event":"interval","data":{"sum":{"start":0,"end":1,"bits_per_second":1e10}}}
{"event":"end","data":{"sum_sent":{"bits_per_second":9.5e9,"retransmits":3},"sum_received":{"bits_per_second":9.25e9}}}
)~";

inline constexpr const char *kStress = R"~(stress-ng: info:  [70] setting to a 1 min, 30 secs run per stressor
stress-ng: info:  [70] dispatching hogs: 4 cpu, 2 vm
stress-ng: metrc: [70] stressor       bogo ops real time  usr time  sys time   bogo ops/s     bogo ops/s
stress-ng: metrc: [70] cpu               90000     90.00    359.00      0.10      1000.00         250.63
stress-ng: metrc: [70] vm                45045     90.00    170.00      9.00       500.50         251.65
stress-ng: info:  [70] skipped: 0
stress-ng: info:  [70] passed: 6: cpu (4) vm (2)
stress-ng: info:  [70] failed: 0
stress-ng: info:  [70] successful run completed in 1 min, 30.25 secs
)~";

} // namespace fleet::test
