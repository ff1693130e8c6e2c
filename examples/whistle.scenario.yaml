# feint run examples/watcher.yaml --scenario examples/whistle.scenario.yaml --for 10s
actors:
  first: {kind: hunter, at: [0, 0, 5], look: [0, 1, 0]}
  second: {kind: hunter, at: [3, 0, 5]}
  sofa: {kind: furniture, place: true, at: [0, 0, 9]}
  bed: {kind: furniture, place: true, at: [-4, 0, -8]}

script:
  - {at: 1s, actor: second, shoot: shot, amount: 20}
  - {at: 2s, actor: first, noise: whistle}
  - {at: 3s, actor: second, walk: [3, 0, 20], speed: 4}
  - {at: 7s, actor: first, look: [0, 1, 20]}
