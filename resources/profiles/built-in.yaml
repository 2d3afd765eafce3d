# Bills of materials that follow from the model alone. BIOS flags and firmware baselines are a site's own choice:
# a profile in site.yaml that matches the same model takes the place of these.
profiles:
  - name: hgx-8-gpu
    models: ["DGX*100", "DGX*200", "SYS-821GE-*", "*XE9680*"]
    cpus: 2
    gpus: 8
  - name: nvl72-compute-tray
    models: ["GB200 NVL", "GB200*compute tray"]
    cpus: 2
    gpus: 4
