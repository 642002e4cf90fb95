title: Feed it dice
intro: >-
  In the Race Phase your dice are rolled, and you drop them into the slots of your parts. Blue dice
  are Steam, red are Heat, and yellow are Electricity.
outro: >-
  You are in the lead, and out of dice, so your race has ended by itself.
  Good machines make chains: one part turns a die into better dice, and the next turns those into
  Motion. The dice you placed are still in their slots, which is the next lesson.
round: 1
track: {length: 26, finish: 20}
rolls: [5, 3]
seats:
  Lovelace:
    machine:
      - Lovelace's Cockpit
      - {card: Driving Wheels, cell: [1, 0]}
      - {card: Hub Motor, cell: [2, 0]}
      - {card: Flash Boiler, cell: [-1, 0]}
    pool: [heat 1, electricity 4]
  Bell: {machine: [Bell's Cockpit, Hydrofoil], at: 3}
moves:
  - seat: Lovelace
    do: place
    part: Hub Motor
    dice: [electricity 4]
    say: >-
      The Hub Motor gives 1 Motion for every 2 pips. Drag the yellow 4 onto it. Before you let go,
      see your ghost on the track.
  - expect: {Lovelace: {at: 2}}
  - seat: Lovelace
    do: place
    part: Flash Boiler
    dice: [heat 1]
    say: >-
      A part with a star fires once, whatever the pips, so it suits a low die. Give the red 1 to the
      Flash Boiler.
  - seat: Lovelace
    do: bulb
    say: >-
      Two fresh Steam dice! Now click your bulb. Once a round, it fires every part that shows a bulb.
      Your cockpit gives Cogs.
  - seat: Lovelace
    do: raise
    die: steam 5
    say: >-
      The Wheels fire for every 3 pips, and 5 + 3 is one short of three firings. A Cog adds a pip:
      drag the blue 5 to “+1 pip”. Here you do it by hand; later, buttons offer such plays whole.
  - seat: Lovelace
    do: place
    part: Driving Wheels
    dice: [steam 6, steam 3]
    say: >-
      Dice add up when they go in together. Drop both on the Driving Wheels, one after the other. Or
      just click the Wheels, and they take the dice that suit them.
  - expect: {Lovelace: {at: 5}}
  - {seat: Lovelace, do: done}
