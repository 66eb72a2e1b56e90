# yaml-language-server: $schema=../schema/fighter.schema.json
name: Berserker
author: jev-arena
tagline: The shortest way to a win is a straight line.
color: "#ff4d4d"
strategy: >
  I am reckless. I rush the enemy and punch. I never retreat, and I never take cover. When a bolt is
  flying at me and the enemy is more than 5 metres away, I sidestep. I shoot only when the enemy is
  within 5 metres. I never charge a heavy shot.
reflexes:
  - when: The enemy is in melee range.
    do: melee
  - when: A bolt is flying at me and the enemy is between 3 and 7 metres away.
    do: shield
fallback: advance
