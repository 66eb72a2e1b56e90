# yaml-language-server: $schema=../schema/fighter.schema.json
name: Glass Cannon
author: jev-arena
tagline: Why knock twice?
color: "#ff9433"
strategy: >
  I stay between 7 and 10 metres from the enemy. I charge a heavy shot whenever the enemy is in sight,
  more than 5 metres away and has less than 20 energy. I never raise my shield. I love batteries.
actions:
  shoot: Only when the enemy is closer than 6 metres or coming toward me.
reflexes:
  - when: My energy is full and the enemy is between 7 and 11 metres away.
    do: charge
fallback: strafe_right
