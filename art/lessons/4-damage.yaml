title: Take a beating
intro: >-
  Rough Terrain damages your machine, and damage costs parts. Good racers lose parts all the time.
  Only a machine that owes more parts than it has explodes.
outro: >-
  A part with blocked slots is cheap to lose, so damage can do your venting for you. But the cockpit
  cannot be shed. If you owe more parts than you have besides it, the machine explodes: you lose
  them all, and drop behind the last pawn.
track: {length: 26, finish: 20, spaces: {3: {terrain: 1}, 4: {terrain: 2}, 9: {terrain: 3}}}
seats:
  Lovelace:
    machine:
      - Lovelace's Cockpit
      - {card: Driving Wheels, cell: [1, 0], dice: [steam 6, steam 5, steam 5]}
      - {card: Hub Motor, cell: [2, 0]}
      - {card: Flywheel, cell: [-1, 0]}
      - {card: Welding Torch, cell: [-2, 0]}
    at: 2
    bulb: spent
    pool: [steam 4, heat 3, heat 1, electricity 6]
  Bell: {machine: [Bell's Cockpit, Hydrofoil], at: 6}
moves:
  - seat: Lovelace
    do: place
    part: Hub Motor
    dice: [electricity 6]
    say: >-
      A red triangle is Terrain: you take that much damage as you enter. Hold the yellow 6 over the
      Hub Motor, watch the gauge, and let go.
  - expect: {Lovelace: {gauge: -3}}
  - seat: Lovelace
    do: place
    part: Welding Torch
    dice: [heat 3]
    say: >-
      At −3 you owe three parts. The green shield is Reinforce, which moves the gauge back up. Give
      the red 3 to the Welding Torch.
  - expect: {Lovelace: {gauge: -2}}
  - {seat: Lovelace, do: done}
  - {seat: Bell, do: done}
  - seat: Lovelace
    do: shed
    part: Welding Torch
    say: >-
      No slot is left for your dice, so your race is over. In the Damage Phase you pay, and you
      choose the parts. Click the Welding Torch to shed it.
  - seat: Lovelace
    do: shed
    part: Driving Wheels
    layout: {Hub Motor: {cell: [1, 0]}}
    say: >-
      The Wheels are full of high dice, so click them too. The Hub Motor hangs on them, and moves
      up by itself.
  - seat: Lovelace
    do: store
    part: Flywheel
    die: steam 4
    say: >-
      Unused dice are lost when the round ends, unless a crate holds them. The Flywheel has room for
      one: drag the blue die to it.
  - expect: {Lovelace: {gauge: 0, parts: [Lovelace's Cockpit, Hub Motor, Flywheel]}}
