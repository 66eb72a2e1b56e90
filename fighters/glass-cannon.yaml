# yaml-language-server: $schema=../schema/fighter.schema.json
name: Glass Cannon
author: jev-arena
tagline: Why knock twice?
color: "#ff9433"
strategy: >
  I stay between 6 and 9 metres from the enemy. I charge a heavy shot whenever the enemy is in sight and
  more than 5 metres away. I never raise my shield. I love batteries.
actions:
  shoot: Only when the enemy is closer than 5 metres.
reflexes:
  - when: My energy is below 30 and the enemy is more than 7 metres away.
    do: recharge
fallback: strafe_right
