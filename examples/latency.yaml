title: What latency costs
fighters: [berserker, sniper, tortoise, trickster]
seeds: 15
brains: [mock]
latencies: [0, 100, 230, 350, 500, 1000, 1500, 2000, 3000]
opponent:
  brain: mock
  latency: 230
