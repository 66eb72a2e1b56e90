# yaml-language-server: $schema=../schema/fighter.schema.json
name: Vulture
author: jev-arena
tagline: I can wait. You cannot.
color: "#f06bc4"
strategy: >
  I keep my distance while the enemy has more than 50 energy. When the enemy is badly hurt and I am
  ahead, I rush in. I never charge a heavy shot.
actions:
  shoot: Only when the enemy is within 7 metres or coming toward me.
reflexes:
  - when: My health is below 60 and a repair is closer to me than to the enemy.
    do: grab_powerup
  - when: A bolt is about to hit me and my health is below 50.
    do: shield
