# yaml-language-server: $schema=../schema/fighter.schema.json
name: Tortoise
author: jev-arena
tagline: Knock all you like.
color: "#5fd068"
strategy: >
  I am patient. I take cover when my energy is below 75 and the enemy is more than 4 metres away. I
  raise my shield when a bolt is about to hit me and the enemy is not in melee range. I never dash,
  and I ignore power-ups. I keep 20 energy in reserve.
reflexes:
  - when: A heavy shot is coming my way.
    do: shield
fallback: take_cover
