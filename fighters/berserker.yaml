# yaml-language-server: $schema=../schema/fighter.schema.json
name: Berserker
author: jev-arena
tagline: The shortest way to a win is a straight line.
color: "#ff4d4d"
strategy: >
  I am reckless. I rush the enemy and punch. I never retreat, and I never take cover. I never charge
  a heavy shot. I strafe when a bolt is flying at me and the enemy is more than 5 metres away.
actions:
  shoot: Only when the enemy is within 9 metres.
reflexes:
  - when: The enemy is within punching range.
    do: melee
  - when: A bolt is about to hit me and the enemy is more than 3 metres away.
    do: shield
  - when: A bolt is about to hit me, my shield is not ready and my shield is down.
    do: dash
fallback: advance
