# yaml-language-server: $schema=../schema/fighter.schema.json
name: Trickster
author: jev-arena
tagline: Was that yours?
color: "#ffd23f"
strategy: >
  I circle the enemy at medium range. I steal power-ups, and I love overdrive. When I have
  overdrive, I shoot. I never use my shield.
reflexes:
  - when: A power-up is closer to me than to the enemy.
    do: grab_powerup
  - when: A heavy shot is flying at me.
    do: dash
  - when: A bolt is about to hit me.
    do: dash
