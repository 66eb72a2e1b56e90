# yaml-language-server: $schema=../schema/fighter.schema.json
name: Sniper
author: jev-arena
tagline: Closer is worse, for both of us.
color: "#b18cff"
strategy: >
  I fight at long range and strafe. I shoot when the enemy is coming toward me or standing still.
  If the enemy is within 6 metres, I back away.
actions:
  charge: Only when the enemy is standing still.
reflexes:
  - when: I am outside the safe zone.
    do: go_center
fallback: strafe_right
