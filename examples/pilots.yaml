title: Four brains on the same fighters
fighters: [berserker, sniper, tortoise, trickster]
seeds: 5
# With a key or a server of your own, add jev, llm or an endpoint's name.
brains: [random, mock-slow, mock, search]
opponent:
  brain: mock
