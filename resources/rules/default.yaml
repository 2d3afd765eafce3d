# The built-in rules. A site changes them in its own rules.yaml: see docs/rules.md.
# Xid classes follow NVIDIA's catalogue. The InfiniBand and optics limits are other operators' published defaults.
rules:
  # GPU memory
  - name: double-bit-ecc
    title: Uncorrectable GPU memory error
    severity: critical
    remedy: gpu-reset
    plan: gpu-retest
    proof: [dcgm, gemm]
    when:
      - {metric: ecc-uncorrected, past: true}
      - {xid: [48, 95, 140, 171, 172]}
    runbook: >-
      Work on this GPU may have read wrong data, so tell the job's owner. A reset maps the bad row out. If the error
      returns, or the remap fails, run the field diagnostic and replace the GPU.

  - name: single-bit-trend
    title: Corrected GPU memory errors are rising
    clears_after: 1d
    when:
      - {metric: ecc-corrected, times: 100, within: 1h}
    runbook: >-
      No data was lost. Memory that needs this much correcting often fails outright later, so run the level 3
      diagnostics when the node is next idle.

  - name: row-remap-pending
    title: A GPU memory row waits to be remapped
    remedy: gpu-reset
    plan: gpu-retest
    proof: [dcgm, gemm]
    when:
      - {metric: row-remap-pending}
    runbook: The bad row stays in use until the GPU is reset. If the flag outlives a reset and a reboot, replace the GPU.

  - name: row-remap-failure
    title: GPU memory could not be remapped
    severity: critical
    remedy: repair
    plan: gpu-retest
    proof: [dcgm, gemm]
    when:
      - {metric: row-remap-failure}
    runbook: No reset mends this. Confirm it with the field diagnostic, and return the GPU to its vendor.

  # Xids
  - name: gpu-off-bus
    title: A GPU has fallen off the bus
    severity: critical
    remedy: reboot
    plan: gpu-retest
    proof: [nvbandwidth, gemm]
    when:
      - {xid: 79}
      - {fault: lost-gpu}
      - {metric: gpus-missing, above: 0, for: 1m}
    runbook: >-
      A reset cannot reach the GPU, so the node must restart. If it happens again, check the GPU's power cable, its
      seating and its riser, and look in the BMC's log for a power or thermal event at the same time.

  - name: xid-reset
    title: A GPU needs a reset
    severity: critical
    remedy: gpu-reset
    plan: gpu-retest
    proof: [gemm]
    when:
      - {xid: [46, 62, 64, 109, 110, 119, 120, 143, 156, 158]}
      - {xid: 154, fatal: true}
    runbook: >-
      The GPU does no useful work until it is reset. If the code returns, compare the driver and firmware with those of
      healthy nodes before replacing the GPU.

  - name: xid-reboot
    title: The GPU driver asks for a reboot
    severity: critical
    remedy: reboot
    plan: gpu-retest
    proof: [gemm]
    when:
      - {xid: 151}
      - {xid: 154, text: 'to \w+ \([^)]*Reboot'}
    runbook: A reset is not enough. The Xid just before this one names the cause.

  - name: xid-nvlink
    title: An NVLink has failed
    severity: critical
    remedy: gpu-reset
    plan: gpu-retest
    proof: [nvbandwidth, all-reduce]
    when:
      - {xid: [136, 155]}
      - {xid: 144-150, fatal: true}
    runbook: >-
      The fault may be at either end. If several nodes of one NVLink domain report it, look at the switch trays and the
      cable cartridge before any GPU.

  - name: xid-diagnose
    title: A GPU fault needs diagnosing
    severity: critical
    remedy: drain
    plan: gpu-retest
    proof: [dcgm, nvbandwidth]
    when:
      - {xid: [54, 74, 78]}
    runbook: >-
      A reset alone does not mend these. For Xid 54, check the auxiliary power cable. For 74, read the NVLink error
      counters at both ends. For 78, match the guest's driver to the host's.

  - name: xid-repeated
    title: A GPU keeps reporting hardware errors
    remedy: gpu-reset
    plan: gpu-retest
    proof: [dcgm, gemm]
    when:
      - {xid: [63, 92, 94, 121, 157, 160, 161], times: 3, within: 1d, apart: 5m}
    runbook: >-
      Each of these codes is harmless once, and each points at the hardware. If they go on after a reset, run the field
      diagnostic.

  - name: xid-watch
    title: A GPU recovered from a hardware error
    clears_after: 1h
    when:
      - {xid: [63, 92, 94, 121, 157, 160, 161]}
      - {xid: 144-150, fatal: false}
    runbook: Nothing need be done now. After Xid 94, restart the one job that it struck.

  - name: xid-driver
    title: The GPU driver recovered from an error
    severity: info
    clears_after: 1h
    when:
      - {xid: [8, 32, 37-41, 44, 68, 80, 93]}
      - {xid: 154, fatal: false}
    runbook: >-
      The job, the driver or the GPU may be at fault. Restart the job if it stopped. Suspect the GPU only if different
      jobs meet the same code on it.

  - name: xid-application
    title: A job faulted on its GPUs
    about: application
    severity: info
    clears_after: 30m
    when:
      - {xid: [11, 13, 25, 31, 43, 45, 69, 137]}
    runbook: >-
      The GPUs are sound. Tell the job's owner, who can find the fault with compute-sanitizer. Suspect a GPU only if
      different jobs fault on it.

  - name: xid-unknown
    title: A GPU reported an Xid that no rule lists
    clears_after: 4h
    when:
      - {xid: other}
    runbook: Look the code up in NVIDIA's catalogue, and add it to the rule that fits.

  # NVSwitch and NVLink
  - name: sxid-fabric
    title: The NVSwitch fabric is down
    severity: critical
    remedy: reboot
    plan: gpu-retest
    proof: [nvbandwidth, all-reduce]
    when:
      - {sxid: [12020, 22003, 22011, 23001-23017], fatal: true}
    runbook: Every GPU of the node has lost its peers. If it returns after a reboot, replace the GPU baseboard.

  - name: sxid-fatal
    title: An NVSwitch reported a fatal error
    severity: critical
    remedy: gpu-reset
    plan: gpu-retest
    proof: [nvbandwidth, all-reduce]
    when:
      - {sxid: any, fatal: true}
    runbook: >-
      The GPUs and the switches must be reset together. A GPU that fell off the bus at the same moment is the likelier
      cause.

  - name: sxid-thermal
    title: An NVSwitch is too hot
    clears_after: 1h
    when:
      - {sxid: 10004}
    runbook: The switch slows its links until it cools. Check the airflow or the coolant flow of the GPU tray.

  - name: nvlink-errors
    title: NVLink errors are rising
    clears_after: 4h
    when:
      - {metric: nvlink-errors, times: 100, within: 10m}
      - {metric: nvlink-recoveries, times: 3, within: 1h}
    runbook: The link corrects them, at a cost in bandwidth. Run the all-reduce test and compare the node with its peers.

  # PCIe
  - name: pcie-width
    title: A GPU's PCIe link has lost lanes
    remedy: reboot
    plan: gpu-retest
    proof: [nvbandwidth]
    when:
      - {metric: pcie-width, below_best: true, under_load: true}
    runbook: A reboot trains the link again. If it stays narrow, reseat the GPU and its riser or cable.

  - name: pcie-fatal
    title: Fatal PCIe error
    severity: critical
    remedy: reboot
    plan: gpu-retest
    proof: [nvbandwidth]
    when:
      - {fault: fatal-pcie}
    runbook: The device is unusable until the node restarts. If it returns, reseat the device and its riser or cable.

  - name: pcie-errors
    title: PCIe errors are rising
    clears_after: 4h
    when:
      - {kernel: 'PCIe Bus Error: severity=Uncorrect(ed|able) \(Non-Fatal\)'}
      - {kernel: 'PCIe Bus Error: severity=Correct(ed|able)', times: 50, within: 1h}
      - {metric: pcie-replays, times: 100, within: 10m}
    runbook: The link is marginal. Reseat the device and its riser or cable at the next maintenance.

  # Heat and power
  - name: thermal-throttle
    title: A GPU is throttled by heat
    remedy: drain
    clears_after: 15m
    plan: gpu-retest
    proof: [gemm]
    when:
      - {metric: gpu-throttle, reasons: [hw-thermal, hw-slowdown], without: power-brake}
    runbook: >-
      One slow GPU holds its whole job back. If its neighbours are hot too, check the inlet or the coolant; if it is
      alone, check its heat sink or cold plate.

  - name: cooling-marginal
    title: A GPU is running hot
    clears_after: 15m
    when:
      - {metric: gpu-throttle, reasons: sw-thermal, for: 2m}
      - {metric: gpu-temperature, above: 90, for: 2m}
      - {metric: gpu-memory-temperature, above: 95, for: 2m}
    runbook: It is at or near the heat at which it slows down. Check the fans, the blanking panels and the coolant flow.

  - name: power-throttle
    title: A GPU is slowed by the power brake
    remedy: drain
    clears_after: 15m
    plan: gpu-retest
    proof: [gemm]
    when:
      - {metric: gpu-throttle, reasons: power-brake}
    runbook: >-
      The chassis has told the GPU to draw less. On every GPU of a node, check its power supplies; on many nodes, the
      rack's feed. An ordinary power cap is no fault, and is not reported.

  - name: inlet-hot
    title: The inlet air is too hot
    clears_after: 15m
    when:
      - {metric: inlet-temperature, above: 35, for: 5m}
    runbook: Look for missing blanking panels and open containment, and call the facilities team if the row is hot.

  # Network
  - name: link-flap
    title: An InfiniBand or RoCE link dropped
    remedy: drain
    clears_after: 30m
    plan: quick
    proof: [ib-write]
    when:
      - {metric: rdma-link-downed}
      - {metric: rdma-down, was_well: true}
    runbook: >-
      The node returns by itself once the link has stayed up. If it keeps dropping, clean and reseat both ends of the
      cable, then replace the cable, then the modules.

  - name: link-errors
    title: An InfiniBand link is corrupting data
    remedy: drain
    clears_after: 2h
    plan: quick
    proof: [ib-write]
    when:
      - {metric: rdma-integrity-errors}
      - {metric: rdma-symbol-errors, times: 121, within: 1h}
    runbook: Clean and reseat both ends of the cable, run traffic for ten minutes, and read the counters again.

  - name: link-degraded
    title: An RDMA link is losing packets
    clears_after: 1h
    when:
      - {metric: rdma-recoveries, times: 6, within: 1m}
      - {metric: rdma-receive-errors, times: 600, within: 1m}
      - {metric: rdma-discards, times: 6000, within: 1m}
    runbook: Recoveries and receive errors point at the cable. Discards point at congestion, or at the switch's port.

  - name: roce-errors
    title: RoCE transport errors are rising
    clears_after: 1h
    when:
      - {metric: roce-errors, times: 1000, within: 10m}
    runbook: Packets are being lost. Check flow control and ECN on the switch, and then the cable.

  - name: ethernet-flap
    title: An Ethernet link keeps dropping
    clears_after: 1d
    when:
      - {metric: ethernet-flaps, times: 5, within: 1d}
    runbook: Reseat the cable and its modules, and read the switch port's log.

  - name: nic-firmware
    title: A network adapter has stopped
    severity: critical
    remedy: reboot
    plan: quick
    proof: [ib-write]
    when:
      - {kernel: 'mlx5.*(health compromised|Fatal error \d+ detected|unrecoverable hardware error)'}
      - {kernel: 'mlx5.*timeout\. Will cause a leak of a command resource', times: 3, within: 10m}
    runbook: The adapter's firmware no longer answers. If it returns after a reboot, update it, then replace the adapter.

  - name: nic-warning
    title: A network adapter reports a problem
    clears_after: 4h
    when:
      - {kernel: 'mlx5.*(Cable error|High Temperature|insufficient power on the PCIe slot|firmware internal error)'}
    runbook: The line names the cause. Check the module and the airflow over it, or the slot's power.

  - name: optics
    title: An optical module is near its limits
    clears_after: 1h
    when:
      - {metric: optic-margin, below: 1, for: 2m}
      - {metric: optic-temperature, above: 65, for: 2m}
    runbook: For low light, check the far transmitter and clean both ends first. For heat, check the airflow.

  # Host
  - name: dimm-uncorrected
    title: Uncorrectable DIMM error
    severity: critical
    remedy: repair
    plan: host-retest
    proof: [stress]
    when:
      - {metric: dimm-uncorrected, past: true}
    runbook: Find the DIMM's slot in the BMC's event log, and replace it.

  - name: dimm-corrected
    title: Corrected DIMM errors are rising
    clears_after: 1d
    when:
      - {metric: dimm-corrected, times: 100, within: 1h}
      - {kernel: 'EDAC [ \w]*MC\d+: \d+ CE\b', times: 100, within: 1h}
    runbook: No data was lost. Replace the DIMM at the next maintenance.

  - name: machine-check
    title: Uncorrected machine check
    severity: critical
    remedy: reboot
    plan: host-retest
    proof: [stress]
    when:
      - {fault: machine-check}
    runbook: The BMC's event log names the processor or the DIMM. Replace it if the error returns.

  - name: drive-failing
    title: A drive is failing
    severity: critical
    remedy: repair
    plan: standard
    proof: [fio]
    when:
      - {metric: drive-failing}
    runbook: Copy off what is needed, and replace the drive. Wipe or destroy the old one, which may hold a tenant's data.

  - name: drive-errors
    title: A drive has errors, or is worn
    clears_after: 1d
    when:
      - {metric: drive-errors}
      - {metric: drive-wear, above: 95}
      - {kernel: 'critical medium error, dev (?<part>\w+)'}
      - {kernel: 'nvme (?<part>nvme\d+): controller is down'}
    runbook: Read its SMART log, and have a spare ready.

  # Chassis and facilities
  - name: psu
    title: A power supply has failed
    clears_after: 5m
    when:
      - {metric: psu-fault}
    runbook: Redundancy is lost. Check the cord and its outlet, then replace the supply; most can be changed while on.

  - name: fan
    title: A fan or pump has failed
    clears_after: 5m
    when:
      - {metric: fan-fault}
    runbook: The others speed up to make good the loss. Replace it, and watch the temperatures until then.

  - name: sensor-critical
    title: A sensor is past its critical limit
    clears_after: 5m
    when:
      - {metric: sensor-fault}
    runbook: Open the node's sensors to see the reading beside its limit.

  - name: leak
    title: Coolant leak
    about: leak
    severity: critical
    remedy: drain
    plan: gpu-retest
    proof: [gemm]
    when:
      - {metric: leak}
      - {bmc: '*LeakDetected*'}
    runbook: >-
      Call the facilities team now. This console closes no valve and cuts no power. Power nothing on, below the leak or
      on its loop, until somebody has inspected it, even if the sensor reads dry.

  - name: bmc-critical
    title: The BMC logged a critical event
    clears_after: 4h
    when:
      - {bmc: other, level: critical}
    runbook: Read the entries around it in the BMC's log.

  - name: alert-critical
    title: Critical alert from Alertmanager
    severity: critical
    clears_after: 1m
    when:
      - {alert: other, level: critical}
    runbook: Follow the alert's own runbook. To act on an alert automatically, give it a rule of its own.

  - name: alert
    title: Alert from Alertmanager
    clears_after: 1m
    when:
      - {alert: other, level: warning}
    runbook: Follow the alert's own runbook.

  # Monitoring
  - name: silent-node
    title: Signals have stopped
    about: monitoring
    clears_after: 1m
    when:
      - {metric: silent}
    runbook: >-
      Silence is no proof of a fault, so nothing is restarted. Check the power state at the BMC, then the network, then
      the exporter's service.

  - name: frozen-exporter
    title: The GPU exporter repeats old readings
    about: monitoring
    clears_after: 1m
    when:
      - {metric: frozen}
    runbook: It has probably lost its host engine. Restart nv-hostengine and then dcgm-exporter; jobs are not affected.

  - name: leak-sensor-silent
    title: A leak sensor has stopped reporting
    about: monitoring
    clears_after: 1m
    when:
      - {metric: leak-sensor-silent}
    runbook: A leak there would go unreported. Have somebody look at the place, and check the sensor's cable.

  - name: collector-down
    title: A source of signals is down
    about: monitoring
    severity: critical
    clears_after: 1m
    when:
      - {metric: collector-down}
    runbook: Faults that only it would report go unnoticed meanwhile. Check the server, and its address in the settings.

  - name: clock-offset
    title: A node's clock is off
    about: monitoring
    severity: info
    clears_after: 5m
    when:
      - {metric: clock-offset, above: 30, below: -30, for: 2m}
    runbook: Its signals are corrected for this, but its own logs and certificates are not. Check its time service.
