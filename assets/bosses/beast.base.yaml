# What the three bosses share. Each of them extends this file and its own clips.
feint: 1
vars: {health: full_health, felt: 0}
signals: {stagger: {buffer: 1s}}      # one that comes in mid-leap waits for the landing

let:
  wounded: health < full_health / 2
  near: target.distance < 4
  far: target.distance > 9
  cornered: distance(self, place(0, 0, 0)) > 11.5

locomotion: {idle: 0, walk: auto, run: auto}
layers: {tell: {additive: true}, flinch: {additive: true}}
transitions:
  - {to: [stagger, flinch, tell], fade: 0.06s}
  - {to: locomotion, fade: 0.25s}
  - {fade: 0.18s}

moves:
  # The start of a feint: a real wind-up as far as its `bail` marker, with a twitch that gives it away.
  fake:
    params: [windup]
    play: windup
    to: bail
    turn: 150
    during: {play: tell, layer: tell}

  # Getting about. Starts, stops and turns are clips, so that no pose snaps and no foot skates.
  turn:
    - {play: turn_left, when: target.bearing > 50, optional: true, motion: none, aim: target}
    - {play: turn_right, when: target.bearing < -50, optional: true, motion: none, aim: target}
  run_to:
    params: [goal, gap]
    sequence:
      - {play: turn_left, when: goal.bearing > 50, optional: true, motion: none, aim: goal}
      - {play: turn_right, when: goal.bearing < -50, optional: true, motion: none, aim: goal}
      - {play: start, aim: goal}
      - {go: goal, within: gap, ease: 0.2s, until: elapsed > 2}
      - play: stop
  prowl:
    params: [steps]
    fallback:
      - {do: run_to, when: cornered, with: {goal: "place(0, 0, 0)", gap: 8}}
      - {do: run_to, when: target.distance > 13, with: {goal: target, gap: 8}}
      - sequence:
          - do: turn
          - avoid_last: 1
            choose:
              - {play: strafe_left, times: steps, turn: 70, look: true}
              - {play: strafe_right, times: steps, turn: 70, look: true}
              - {play: walk_back, times: steps, turn: 70, look: true, when: not far}

  # Runs beside the fight, and shudders at each blow.
  flinch:
    times: forever
    sequence:
      - set: {felt: health}
      - {wait: forever, until: health < felt}
      - {play: flinch, layer: flinch}

  roar: {play: roar}
  reel: {play: stagger}
  gloat: [play: roar, wait: forever]
  die: [{play: death, hold: true}, wait: forever]
