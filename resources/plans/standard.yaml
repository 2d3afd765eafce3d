# The pass marks are other operators' published floors. A GPU model that has none is held to its peers alone.
description: About two hours. The plan for a new delivery.
tests:
  - name: dcgm
    title: DCGM diagnostics
    needs: gpus
    command: dcgmi diag -r 3 -j
    judge: dcgmi-diag
    duration: 15m
    timeout: 90m

  - name: nvbandwidth
    title: PCIe and NVLink bandwidth
    needs: gpus
    command: nvbandwidth -t host_to_device_memcpy_ce device_to_host_memcpy_ce device_to_device_memcpy_read_ce
    judge: nvbandwidth
    duration: 2m
    limits:
      - {figure: host_to_device_gbps, min: 21, gpu: "*A100*"}
      - {figure: host_to_device_gbps, min: 48, gpu: ["*H100*", "*H200*"]}
      - {figure: device_to_device_gbps, min: 238, gpu: "*A100-SXM*", gpus: 8}
      - {figure: device_to_device_gbps, min: 335, gpu: ["*H100*HBM3*", "NVIDIA H200"], gpus: 8}
    compare: {host_to_device_gbps: 5, device_to_host_gbps: 5, device_to_device_gbps: 5}

  - name: gemm
    title: Sustained GEMM
    needs: gpus
    # gpu-burn prints several progress lines a second. Those that report nothing are thinned out.
    # Built from source, it looks for its kernel in the current folder.
    command: |
      cd "$(dirname "$(readlink -f "$(command -v gpu_burn)")")" || exit
      gpu_burn -tc "$FLEET_SECONDS" 2>&1 | tr '\r' '\n' | awk '!/proc.d/ || /WARNING|DIED|^100/ || NR % 50 == 0'
    judge: gpu-burn
    duration: 1h
    thermal: {max_rise_c: 3}
    compare: {gflops: 5}

  - name: hpl
    title: HPL
    needs: gpus
    # hpl.sh comes with NVIDIA's HPC-Benchmarks. The matrix fills four fifths of the GPUs' memory.
    command: |
      mib=$(nvidia-smi --query-gpu=memory.total --format=csv,noheader,nounits | head -n 1)
      n=$(awk -v mib="$mib" -v gpus="$FLEET_GPUS" 'BEGIN {print int(sqrt(mib * 131072 * gpus * 0.8) / 1024) * 1024}')
      p=$((FLEET_GPUS % 2 == 0 ? 2 : 1))
      printf '%s\n' HPL burn-in HPL.out 6 1 "$n" 1 1024 1 1 "$p" $((FLEET_GPUS / p)) 16.0 \
        1 2 1 4 1 2 1 2 1 3 1 1 1 192 1 0 0 8 >HPL.dat
      mpirun --allow-run-as-root -np "$FLEET_GPUS" hpl.sh --dat HPL.dat
    judge: hpl
    duration: 5m
    compare: {gflops: 7}

  - name: all-reduce
    title: NCCL all-reduce
    needs: gpus
    command: all_reduce_perf -b 8 -e 8G -f 2 -g "$FLEET_GPUS" -c 1
    judge: nccl-tests
    duration: 2m
    limits:
      - {figure: busbw_gbps, min: 228, gpu: "*A100-SXM*", gpus: 8}
      - {figure: busbw_gbps, min: 460, gpu: "*H100*HBM3*", gpus: 8}
      - {figure: busbw_gbps, min: 431, gpu: "NVIDIA H200", gpus: 8}
    compare: {busbw_gbps: 5}

  - name: stress
    title: CPU and memory stress
    command: stress-ng --cpu 0 --vm 8 --vm-bytes 80% --verify --metrics-brief --timeout "$FLEET_SECONDS"
    judge: stress-ng
    duration: 15m

  - name: fio
    title: Storage write and verify
    # fio overwrites what it is given, so it gets a file in the job's own folder.
    command: >-
      fio --name=verify --filename=fio.scratch --size=16G --rw=randwrite --bs=128k --iodepth=32 --ioengine=libaio
      --direct=1 --verify=crc32c --output-format=json
    judge: fio
    duration: 3m
    timeout: 30m
    compare: {read_mib_s: 30, write_mib_s: 30}

  - name: ib-write
    title: InfiniBand bandwidth
    scope: pair
    needs: rdma
    # Only the fastest adapters, which are the compute fabric's: a storage adapter is no peer of theirs.
    partner: |
      active() { ibstat "$@" | awk '/State:/ {up = $2 == "Active"} /Rate:/ && up {print $2}' | sort -n | tail -n 1; }
      for adapter in $(ibstat -l | sort -V); do
        [ "$(active "$adapter")" = "$(active)" ] || continue
        ib_write_bw -d "$adapter" -s 1048576 -D 15 -F --report_gbits
      done
    command: |
      active() { ibstat "$@" | awk '/State:/ {up = $2 == "Active"} /Rate:/ && up {print $2}' | sort -n | tail -n 1; }
      for adapter in $(ibstat -l | sort -V); do
        [ "$(active "$adapter")" = "$(active)" ] || continue
        sleep 5
        ib_write_bw -d "$adapter" -s 1048576 -D 15 -F --report_gbits "$FLEET_PEER"
      done
    judge: infiniband
    duration: 3m
    compare: {bandwidth_gbit: 5}

  - name: iperf3
    title: Ethernet bandwidth
    scope: pair
    partner: iperf3 --server --one-off
    command: sleep 3; iperf3 --client "$FLEET_PEER" --parallel 8 --time "$FLEET_SECONDS" --json
    judge: iperf3
    duration: 30s
    compare: {received_gbit: 30}

  - name: all-gather
    title: NCCL all-gather, by rack
    scope: rack
    needs: [gpus, rdma]
    command: >-
      mpirun --allow-run-as-root -np "$FLEET_RANKS" -N "$FLEET_GPUS" -H "$FLEET_SLOTS"
      all_gather_perf -b 1G -e 8G -f 2 -g 1 -c 1
    judge: nccl-tests
    duration: 3m
    compare: {busbw_gbps: 10}

  - name: fabric
    title: NCCL all-reduce, by cluster
    scope: cluster
    needs: [gpus, rdma]
    command: >-
      mpirun --allow-run-as-root -np "$FLEET_RANKS" -N "$FLEET_GPUS" -H "$FLEET_SLOTS"
      all_reduce_perf -b 1G -e 16G -f 2 -g 1 -c 1
    judge: nccl-tests
    duration: 5m
    limits:
      - {figure: busbw_gbps, min: 300, gpu: ["*H100*HBM3*", "NVIDIA H200", "*B200*"]}
