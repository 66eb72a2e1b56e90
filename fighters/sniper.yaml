# yaml-language-server: $schema=../schema/fighter.schema.json
name: Sniper
author: jev-arena
tagline: Closer is worse, for both of us.
color: "#b18cff"
strategy: >
  I fight at long range and strafe. I shoot when the enemy is coming toward me or standing still,
  unless its shield is up.
actions:
  charge: Only when the enemy is standing still.
reflexes:
  - when: I am outside the safe zone.
    do: go_center
  - when: I am nearer to a power-up than the enemy is.
    do: grab_powerup
  - when: I cannot see the enemy and my energy is below 80.
    do: recharge
fallback: strafe_right
