# The boss that docs/boss-tutorial.md builds.
feint: 1
name: heron
rig: ../assets/models/crane.glb
body: {radius: 0.9, height: 3.4, speed: 6, turn: 240}
vars: {health: 300}
signals: [stagger]

clips:
  idle: {take: idle, loop: true}
  walk: {take: walk, loop: true}
  run: {take: run, loop: true}
  stagger: {take: stagger}
  death: {take: death}
  tell: {take: tell}
  stab:
    take: stab
    sections: {windup: [0, 19f], strike: [19f, 26f], recovery: [26f, end]}
    markers: {bail: 12f}
  sweep:
    take: wing_sweep
    sections: {windup: [0, 20f], strike: [20f, 28f], recovery: [28f, end]}

locomotion: {idle: 0, walk: auto, run: auto}
layers: {twitch: {additive: true}}

moves:
  pounce:
    - {play: stab.windup, turn: 180}
    - {play: stab.strike, motion: none, travel: 4, hit: {bone: mouth, radius: 0.8, damage: 20}}
    - play: stab.recovery
  sweep:
    - {play: sweep.windup, turn: 120}
    - {play: sweep.strike, hit: {bone: hand_right, to: wingtip_right, radius: 0.8, damage: 15}}
    - play: sweep.recovery
  feint_pounce:
    - {play: stab.windup, to: bail, turn: 180, during: {play: tell, layer: twitch}}
    - {do: sweep, fade: 0.25s}
  reel: {play: stagger, fade: 0.05s}
  die: [{play: death, hold: true}, wait: forever]

tree:
  priority:
    - {when: health <= 0, do: die}
    - {signal: stagger, do: reel}
    - sequence:
        - {go: target, within: 5}
        - choose:
            - {do: pounce, weight: 3}
            - {do: feint_pounce, when: target.distance < 4, cooldown: 6s}
        - {circle: target, arc: "random(-60, 60)", speed: 2.2, limit: 2s}
    - wait: 0.5s
