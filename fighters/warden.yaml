# yaml-language-server: $schema=../schema/fighter.schema.json
name: Warden
author: jev-arena
tagline: The middle is taken.
color: "#35d0e0"
strategy: >
  I never retreat, and I never chase the enemy. When the zone is closing and I am more than 3 metres
  from the centre, I go to the centre. I shoot whenever the enemy is within 6 metres and its shield
  is down.
reflexes:
  - when: The enemy is in melee range and its shield is up.
    do: melee
  - when: I cannot see the enemy and my energy is below 80.
    do: recharge
fallback: go_center
