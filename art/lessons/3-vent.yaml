title: Let off steam
intro: >-
  A die stays in its slot and blocks it, round after round. In the Vent Phase, just before you roll,
  Cogs wear those dice down.
outro: >-
  High dice do more work, and low dice are cheaper to clear. That blue 6 would have cost three Cogs,
  so it can stay where it is. In a race, buttons offer to vent several dice at once.
phase: vent
track: {length: 26, finish: 20}
rolls: [3, 6]
seats:
  Lovelace:
    machine:
      - Lovelace's Cockpit
      - {card: Driving Wheels, cell: [1, 0], dice: [steam 6, steam 1, steam 5]}
      - {card: Hub Motor, cell: [2, 0], dice: [electricity 4]}
      - {card: Flash Boiler, cell: [-1, 0], dice: [heat 1]}
    at: 5
    cogs: 3
    pool: [steam, electricity]
  Bell: {machine: [Bell's Cockpit, Hydrofoil], at: 7}
moves:
  - seat: Lovelace
    do: vent
    dice: [{part: Hub Motor, die: electricity 4}]
    say: >-
      Every slot is blocked. One Cog takes 2 pips off a die, and at 0 the die is gone. Point at the
      yellow die to see the cost, then click it twice.
  - {seat: Lovelace, do: vent, dice: [{part: Hub Motor, die: electricity 2}]}
  - seat: Lovelace
    do: vent
    dice: [{part: Flash Boiler, die: heat 1}, {part: Driving Wheels, die: steam 1}]
    say: >-
      A Cog can also take 1 pip off each of two dice. Click the red 1, and then the blue 1.
  - {seat: Lovelace, do: done}
  - {seat: Bell, do: done}
  - seat: Lovelace
    do: place
    part: Hub Motor
    dice: [electricity 6]
    say: >-
      Your Cogs are spent, so the dice have been rolled. The Hub Motor has room again: give it the
      yellow 6.
  - seat: Lovelace
    do: place
    part: Driving Wheels
    dice: [steam 3]
    say: Now the blue 3 to the Wheels. The old dice there add nothing to it.
  - expect: {Lovelace: {at: 9, cogs: 0}}
