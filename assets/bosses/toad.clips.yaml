# Written by assets/art/make.py, with the model.
feint: 1
rig: ../models/toad.glb
clips:
  idle:
    take: idle
    loop: true
  walk:
    take: walk
    loop: true
    markers: {step_left: 0f, step_right: 8f}
  run:
    take: run
    loop: true
    markers: {step_left: 0f, step_right: 1f}
  strafe_left:
    take: strafe_left
    loop: true
    markers: {step_left: 0f, step_right: 8f}
  strafe_right:
    take: strafe_right
    loop: true
    markers: {step_right: 0f, step_left: 8f}
  walk_back:
    take: walk_back
    loop: true
    markers: {step_left: 0f, step_right: 8f}
  start:
    take: start
  stop:
    take: stop
    markers: {skid: 2f}
  turn_left:
    take: turn_left
    markers: {land: 14f}
  turn_right:
    take: turn_right
    markers: {land: 14f}
  belly_flop:
    take: belly_flop
    sections: {windup: [0f, 22f], leap: [22f, 40f], strike: [40f, 47f], recovery: [47f, 82f]}
    markers: {bail: 15f, slam: 44f}
  tongue_lash:
    take: tongue_lash
    sections: {windup: [0f, 21f], strike: [21f, 29f], recovery: [29f, 54f]}
    markers: {bail: 14f, swing: 21f}
  tongue_sweep:
    take: tongue_sweep
    sections: {windup: [0f, 24f], strike: [24f, 39f], recovery: [39f, 64f]}
    markers: {bail: 15f, swing: 26f}
  coin_spit:
    take: coin_spit
    sections: {windup: [0f, 21f], strike: [21f, 29f], recovery: [29f, 52f]}
    markers: {bail: 14f, fire: 22f}
  coin_spray:
    take: coin_spray
    sections: {windup: [0f, 26f], strike: [26f, 46f], recovery: [46f, 68f]}
    markers: {bail: 17f, fire: 29f}
  stomp:
    take: stomp
    sections: {windup: [0f, 21f], strike: [21f, 28f], recovery: [28f, 52f]}
    markers: {bail: 14f, slam: 25f}
  curl:
    take: curl
    markers: {bail: 16f, thud: 16f}
  roll:
    take: roll
    loop: true
    markers: {step_left: 0f, step_right: 12f}
  crash:
    take: crash
    sections: {impact: [0f, 16f], stunned: [16f, 44f], turn: [44f, 64f]}
    markers: {thud: 0f, land: 16f}
  uncurl:
    take: uncurl
    markers: {land: 11f}
  roar:
    take: roar
    markers: {roar: 14f}
  stagger:
    take: stagger
    markers: {thud: 15f}
  death:
    take: death
    markers: {roar: 3f, thud: 42f}
  tell:
    take: tell
  flinch:
    take: flinch
