# A boss that needs no art: its clips are bare timelines. Add `rig:` and `take:` when there is a model.
feint: 1
name: ogre
body: {radius: 0.9, height: 2.6, speed: 3, turn: 200}
vars: {health: 120}
signals: [stagger]

clips:
  club:
    length: 1.5s
    sections: {windup: [0, 0.6s], strike: [0.6s, 0.8s], recovery: [0.8s, end]}
  hurl: {length: 0.9s, markers: {release: 0.55s}}
  flinch: {length: 0.4s}

moves:
  smash:
    - {go: target, within: 3}
    - {play: club.windup, turn: 120}
    - {play: club.strike, travel: 1.5, hit: {radius: 1, damage: 25}}
    - play: club.recovery
  throw:
    play: hurl
    turn: 200
    during:
      - await: release
      - {shoot: boulder, speed: 12, damage: 15}
  reel: {play: flinch}
  die:
    - emit: defeated
    - wait: forever

tree:
  priority:
    - {when: health <= 0, do: die}
    - {signal: stagger, do: reel}
    - sequence:
        - choose:
            - {do: smash, weight: 2}
            - {do: throw, cooldown: 4s}
        - wait: random(0.4, 0.9)
