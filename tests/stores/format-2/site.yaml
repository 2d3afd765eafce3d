banner: "Simulation"
ntp_servers: ["ntp1.example.net", "ntp2.example.net"]
health_stale_after: 12h
bmc:
  trust: first-contact
  requests_per_bmc: 2
  request_timeout: 20s
  retry_delay: 250ms
  poll_interval: 250ms
  boot_timeout: 8s
credentials:
  - name: "factory"
    user: "admin"
    password: "store:credential/factory"
profiles:
  - name: "dgx-h100"
    models: ["DGX H100"]
    cpus: 2
    gpus: 8
    dimms: 32
    nics: 10
    drives: 8
    gpu_model: "H100 80GB HBM3"
    bios:
      "BootRetries": "3"
      "SriovSupport": "Enabled"
    firmware:
      "bios": "1.5.3"
      "bmc": "24.09.17"
  - name: "smc-hgx-h100"
    models: ["SYS-821GE-TNHR"]
    cpus: 2
    gpus: 8
    dimms: 32
    nics: 10
    drives: 8
    gpu_model: "H100 80GB HBM3"
    bios:
      "BootRetries": "3"
      "SR_IOVSupport_0047": "Enabled"
    firmware:
      "bios": "2.4"
      "bmc": "11.02.05"
  - name: "xe9680-h200"
    models: ["PowerEdge XE9680"]
    cpus: 2
    gpus: 8
    dimms: 32
    nics: 10
    drives: 8
    gpu_model: "H200 141GB HBM3e"
    bios:
      "BootRetries": "3"
      "SriovGlobalEnable": "Enabled"
    firmware:
      "bios": "2.3.5"
      "bmc": "7.10.50.00"
  - name: "gb200-tray"
    models: ["GB200 NVL compute tray"]
    cpus: 2
    gpus: 4
    dimms: 2
    nics: 4
    drives: 4
    gpu_model: "GB200 186GB HBM3e"
    bios:
      "BootRetries": "3"
      "SriovEnable": "Enabled"
    firmware:
      "bios": "02.04.07"
      "bmc": "25.03-2"
