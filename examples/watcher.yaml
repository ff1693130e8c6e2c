# Lies still until it has been disturbed enough, then slips away to a hiding place that nobody is looking at.
feint: 1
name: watcher
body: {radius: 0.4, height: 1, speed: 3}
sight: {range: 14, angle: 360, memory: 3s}
each: {hunter: {}, furniture: {}}
vars: {health: 100, noise: 0, den: none}

stimuli:
  whistle: {range: 12, set: {noise: noise + 15}}
  shot: {set: {health: health - amount}}

let:
  alarm: noise + 8 * count(hunter, it.seen) + 15 * count(hunter, it.sees(self))

moves:
  flee:
    find:
      from: furniture
      where: it.reachable
      score:
        min(hunter, path(it, that)): 1
      as: den
    then:
      - go: den
      - wait: forever
        until: not any(hunter, it.sees(self) or it.sees(den))
      - become: {at: den, keep: [health]}

tree:
  - {wait: forever, until: alarm > 40}
  - emit: awake
    with: {health: health}
  - do: flee
