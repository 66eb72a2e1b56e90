# yaml-language-server: $schema=../schema/fighter.schema.json
name: Zen
author: jev-arena
tagline: Empty mind, full health bar.
color: "#dfe7f2"
strategy: >
  I stay calm and fight sensibly.
min_confidence: 0
