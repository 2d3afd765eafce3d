description: About 10 minutes. Works the GPUs, their memory and their links after a remedy.
extends: quick
skip: [stress, ib-write, fabric]
