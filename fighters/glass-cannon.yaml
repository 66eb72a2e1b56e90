# yaml-language-server: $schema=../schema/fighter.schema.json
name: Glass Cannon
author: jev-arena
tagline: Why knock twice?
color: "#ff9433"
strategy: >
  I stay between 7 and 11 metres from the enemy. I charge a heavy shot whenever the enemy is in
  sight, more than 6 metres away and has less than 30 energy. I never dash. I love batteries.
actions:
  shoot: Only when the enemy is closer than 7 metres or coming toward me.
reflexes:
  - when: My energy is above 90 and the enemy is between 6 and 11 metres away.
    do: charge
  - when: A bolt is about to hit me and I am not charging.
    do: shield
  - when: I am nearer to a power-up than the enemy is.
    do: grab_powerup
  - when: I cannot see the enemy and my energy is below 60.
    do: recharge
fallback: strafe_right
