# fleet-satellite, which also lets the hub's consoles see its charts.
image: {registry: harbor.example.net/fleet}
hub:
  satellite: {hub: "https://hub.example.net:8470", share: [jobs, readings, charts]}
