# Runs rings round its target on eight legs, and folds them away to rest.
feint: 1
name: scuttler
body: {radius: 0.4, height: 0.6, speed: 3}
vars: {resting: false}
legs: {count: 8, reach: 1, bones: 3, out: not resting}

tree:
  - {go: target, until: elapsed > 3}
  - {circle: target, until: elapsed > 2}
  - set: {resting: true}
  - wait: 1.5s
  - set: {resting: false}
  - wait: 0.6s
