# Written by assets/art/make.py, with the model.
feint: 1
rig: ../models/yearling.glb
clips:
  idle:
    take: idle
    loop: true
  walk:
    take: walk
    loop: true
    markers: {step_left: 0f, step_right: 16f}
  run:
    take: run
    loop: true
    markers: {step_left: 0f, step_right: 9f}
  gallop:
    take: gallop
    loop: true
    markers: {step_left: 0f, step_right: 2f}
  strafe_left:
    take: strafe_left
    loop: true
    markers: {step_left: 0f, step_right: 11f}
  strafe_right:
    take: strafe_right
    loop: true
    markers: {step_right: 0f, step_left: 11f}
  walk_back:
    take: walk_back
    loop: true
    markers: {step_left: 0f, step_right: 14f}
  start:
    take: start
  stop:
    take: stop
    markers: {skid: 3f}
  turn_left:
    take: turn_left
    markers: {step_left: 14f, step_right: 19f}
  turn_right:
    take: turn_right
    markers: {step_right: 14f, step_left: 19f}
  dodge_left:
    take: dodge_left
    sections: {leap: [0f, 12f], recovery: [12f, 24f]}
    markers: {land: 12f}
  dodge_right:
    take: dodge_right
    sections: {leap: [0f, 12f], recovery: [12f, 24f]}
    markers: {land: 12f}
  paw:
    take: paw
    markers: {scrape: 10f, scrape_again: 22f, bail: 18f}
  crash:
    take: crash
    sections: {impact: [0f, 9f], stunned: [9f, 34f], turn: [34f, 54f]}
    markers: {thud: 0f}
  pant:
    take: pant
  pounce:
    take: pounce
    sections: {windup: [0f, 24f], strike: [24f, 35f], recovery: [35f, 62f]}
    markers: {bail: 17f, leap: 24f, land: 35f}
  fan_shot:
    take: fan_shot
    sections: {windup: [0f, 24f], strike: [24f, 42f], recovery: [42f, 64f]}
    markers: {bail: 16f, fire: 28f}
  continuous_shot:
    take: continuous_shot
    sections: {windup: [0f, 22f], strike: [22f, 30f], recovery: [30f, 52f]}
    markers: {bail: 15f, fire: 23f}
  earthquake:
    take: earthquake
    sections: {windup: [0f, 29f], strike: [29f, 38f], recovery: [38f, 68f]}
    markers: {bail: 20f, slam: 34f}
  swipe:
    take: swipe
    sections: {windup: [0f, 19f], strike: [19f, 26f], recovery: [26f, 46f]}
    markers: {bail: 13f, swing: 20f}
  roar:
    take: roar
    markers: {roar: 14f}
  stagger:
    take: stagger
    markers: {thud: 14f}
  death:
    take: death
    markers: {roar: 4f, thud: 56f}
  tell:
    take: tell
  flinch:
    take: flinch
