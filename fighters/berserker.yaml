# yaml-language-server: $schema=../schema/fighter.schema.json
name: Berserker
author: jev-arena
tagline: The shortest way to a win is a straight line.
color: "#ff4d4d"
strategy: >
  I am reckless. I rush the enemy and punch. I never retreat, and I never take cover.
  I shoot only when the enemy is more than 4 metres away. I never charge a heavy shot.
reflexes:
  - when: A heavy shot will hit me within half a second.
    do: dash
fallback: advance
