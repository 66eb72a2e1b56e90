# yaml-language-server: $schema=../schema/fighter.schema.json
name: Warden
author: jev-arena
tagline: The middle is taken.
color: "#35d0e0"
strategy: >
  I fight at medium range. When the zone is closing, I hold the centre. I shoot only when the enemy is
  within 6 metres and its shield is down. I keep 12 energy in reserve.
reflexes:
  - when: The enemy is in melee range and its shield is up.
    do: melee
fallback: go_center
