# yaml-language-server: $schema=../schema/fighter.schema.json
name: Sniper
author: jev-arena
tagline: Closer is worse, for both of us.
color: "#b18cff"
strategy: >
  I stay between 9 and 13 metres from the enemy and strafe. I shoot when the enemy is coming toward
  me or standing still. If the enemy is within 4 metres, I back away.
actions:
  charge: Only when the enemy is standing still.
reflexes:
  - when: I am outside the safe zone.
    do: go_center
  - when: I am badly hurt and a repair is closer to me than to the enemy.
    do: grab_powerup
fallback: strafe_right
