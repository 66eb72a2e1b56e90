# yaml-language-server: $schema=../schema/fighter.schema.json
name: Vulture
author: jev-arena
tagline: I can wait. You cannot.
color: "#f06bc4"
strategy: >
  I keep my distance while the enemy has more than 30 energy. When the enemy's energy is below 30 or its
  health is below 35, I rush in. I never charge a heavy shot.
actions:
  shoot: Only when the enemy is within 7 metres.
reflexes:
  - when: My health is below 60 and a repair is closer to me than to the enemy.
    do: grab_powerup
