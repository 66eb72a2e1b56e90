title: What the aids are worth
fighters: [berserker, sniper, tortoise, trickster]
seeds: 3
brains: [random, mock]
latencies: [230, 1500]
aids: [none, assist, guard, both]
opponent:
  brain: mock
  latency: 230
