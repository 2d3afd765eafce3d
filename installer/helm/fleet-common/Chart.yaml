apiVersion: v2
name: fleet-common
description: What the hub's and the satellite's charts share
type: library
version: 0.1.0
