# yaml-language-server: $schema=../schema/fighter.schema.json
name: Trickster
author: jev-arena
tagline: Was that yours?
color: "#ffd23f"
strategy: >
  I circle the enemy at medium range. I steal power-ups, and I love overdrive. When I have
  overdrive, I shoot. I never use my shield.
reflexes:
  - when: I am nearer to a power-up than the enemy is.
    do: grab_powerup
  - when: A heavy shot is coming my way.
    do: dash
  - when: A bolt is about to hit me.
    do: dash
