# Written by assets/art/make.py, with the model.
feint: 1
rig: ../models/crane.glb
clips:
  idle:
    take: idle
    loop: true
  walk:
    take: walk
    loop: true
    markers: {step_left: 0f, step_right: 15f}
  run:
    take: run
    loop: true
    markers: {step_left: 0f, step_right: 8f}
  strafe_left:
    take: strafe_left
    loop: true
    markers: {step_left: 0f, step_right: 10f}
  strafe_right:
    take: strafe_right
    loop: true
    markers: {step_right: 0f, step_left: 10f}
  walk_back:
    take: walk_back
    loop: true
    markers: {step_left: 0f, step_right: 13f}
  start:
    take: start
  stop:
    take: stop
    markers: {skid: 3f}
  turn_left:
    take: turn_left
    markers: {step_left: 8f, step_right: 15f}
  turn_right:
    take: turn_right
    markers: {step_right: 8f, step_left: 15f}
  dodge_left:
    take: dodge_left
    sections: {leap: [0f, 15f], recovery: [15f, 26f]}
    markers: {flap: 5f, land: 15f}
  dodge_right:
    take: dodge_right
    sections: {leap: [0f, 15f], recovery: [15f, 26f]}
    markers: {flap: 5f, land: 15f}
  hop_back:
    take: hop_back
    sections: {leap: [0f, 15f], recovery: [15f, 26f]}
    markers: {flap: 5f, land: 15f}
  stab:
    take: stab
    sections: {windup: [0f, 19f], strike: [19f, 26f], recovery: [26f, 48f]}
    markers: {bail: 12f, swing: 19f}
  flurry:
    take: flurry
    sections: {windup: [0f, 20f], strike: [20f, 36f], recovery: [36f, 58f]}
    markers: {bail: 13f, peck: 23f, peck_again: 31f}
  wing_sweep:
    take: wing_sweep
    sections: {windup: [0f, 20f], strike: [20f, 28f], recovery: [28f, 48f]}
    markers: {bail: 13f, swing: 21f}
  spin:
    take: spin
    sections: {windup: [0f, 24f], strike: [24f, 44f], recovery: [44f, 72f]}
    markers: {bail: 15f, swing: 26f, swing_again: 35f}
  feather_fan:
    take: feather_fan
    sections: {windup: [0f, 22f], strike: [22f, 38f], recovery: [38f, 58f]}
    markers: {bail: 15f, fire: 26f}
  dive:
    take: dive
    sections: {windup: [0f, 32f], strike: [32f, 42f], recovery: [42f, 82f]}
    markers: {bail: 7f, flap: 10f, flap_again: 20f, slam: 41f}
  kick:
    take: kick
    sections: {windup: [0f, 19f], strike: [19f, 26f], recovery: [26f, 46f]}
    markers: {bail: 12f, swing: 19f}
  roar:
    take: roar
    markers: {roar: 15f}
  stagger:
    take: stagger
    markers: {thud: 15f}
  death:
    take: death
    markers: {roar: 4f, thud: 52f}
  tell:
    take: tell
  flinch:
    take: flinch
