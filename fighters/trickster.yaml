# yaml-language-server: $schema=../schema/fighter.schema.json
name: Trickster
author: jev-arena
tagline: Was that yours?
color: "#ffd23f"
strategy: >
  I circle the enemy at medium range. I grab every power-up, and I love overdrive most.
  When I have overdrive, I attack. I never use my shield.
reflexes:
  - when: A power-up is closer to me than to the enemy.
    do: grab_powerup
  - when: A heavy shot is flying at me.
    do: dash
  - when: A bolt is about to hit me and my energy is above 60.
    do: dash
