# Every card in the box. docs/cards.md explains the keys; `rally check` tests a change.
#
# Heat is strong and rough on the machine. Steam is steady, with many slots. Electricity is smooth
# and wants high dice. The stronger a card, the richer its corner.
#
# No set of these parts can run for ever, because slots always run out. Electricity parts may clear
# Heat or Steam, and Heat parts may clear Steam, but never the other way round. A part that clears
# its own colour does so once for each die, and gives no dice, Cogs or Reinforce.
format: 1

parts:
  # Gold parts give Motion.
  - name: Blast Pipe
    deck: gold
    copies: 2
    valves: [right, down]
    slots: [heat, heat]
    per: 4
    effects: 2 motion, damage
    scrap: {dice: 2 heat, cogs: 3}

  - name: Fire Wheels
    deck: gold
    copies: 3
    valves: [up, right, left]
    slots: [heat, heat]
    per: 3
    effects: motion
    scrap: {dice: 3 steam, cogs: 4}

  - name: Recoil Cannon
    deck: gold
    copies: 2
    valves: [down, left]
    slots: [heat]
    per: star
    effects: 2 motion, damage
    scrap: {dice: [steam, steam, steam, heat], cogs: 5}

  - name: Flash Engine
    deck: gold
    copies: 2
    valves: [right, left]
    slots: [heat, heat]
    per: 6
    effects: 2 motion, discard steam
    scrap: {dice: [steam, steam, heat], cogs: 4}

  - name: Fire Balloon
    deck: gold
    copies: 2
    valves: [down]
    slots: [heat, heat]
    per: 4
    effects: smooth
    scrap: {dice: [steam, heat, heat, heat], cogs: 5}

  - name: Stirling Engine
    deck: gold
    copies: 2
    valves: [up, left]
    slots: [heat]
    per: star
    effects: motion, discard heat
    scrap: {dice: [steam, steam, heat, heat, electricity], cogs: 6}

  - name: Tunnel Borer
    deck: gold
    valves: [left]
    slots: [heat, heat, heat]
    per: 8
    effects: 3 motion
    scrap: {dice: [steam, steam, steam, heat], cogs: 6}

  - name: Driving Wheels
    deck: gold
    copies: 3
    valves: [up, right, left]
    slots: [steam, steam, steam]
    per: 3
    effects: motion
    scrap: {dice: [steam, steam, heat, heat], cogs: 5}

  - name: Paddle Wheel
    deck: gold
    copies: 2
    valves: [up, right]
    slots: [steam]
    per: star
    effects: motion, discard steam
    scrap: {dice: [steam, steam, heat, heat, electricity], cogs: 6}

  - name: Snow Crawler
    deck: gold
    copies: 2
    valves: [up, left]
    slots: [steam, steam]
    per: 5
    effects: motion, reinforce
    scrap: {dice: 2 steam, cogs: 3}

  - name: Piston Stilts
    deck: gold
    copies: 2
    valves: [up]
    slots: [steam, steam]
    per: 7
    effects: 2 smooth / 2 motion, cog
    scrap: {dice: [steam, steam, steam, heat], cogs: 5}

  - name: Steam Turbine
    deck: gold
    copies: 2
    valves: [right, left]
    slots: [steam, steam, steam]
    per: 10
    effects: 4 motion
    scrap: {dice: [steam, steam, steam, heat], cogs: 6}

  - name: Pogo Piston
    deck: gold
    copies: 2
    valves: [up, down]
    slots: [steam, steam]
    per: star
    effects: motion
    scrap: {dice: [steam, heat, heat], cogs: 4}

  - name: Ion Thrusters
    deck: gold
    copies: 2
    valves: [right, left]
    slots: [electricity, electricity]
    per: 5
    effects: 2 motion, discard heat
    scrap: {dice: 2 electricity, cogs: 2}

  - name: Magnetic Skids
    deck: gold
    copies: 2
    valves: [up, right]
    slots: [electricity, electricity]
    per: 4
    effects: smooth
    scrap: {dice: [steam, heat, electricity], cogs: 5}

  - name: Hub Motor
    deck: gold
    copies: 2
    valves: [up, down, left]
    slots: [electricity]
    per: 2
    effects: motion
    scrap: {dice: [steam, steam, heat, heat, electricity], cogs: 6}

  - name: Aerial Screw
    deck: gold
    copies: 2
    valves: [right, down]
    slots: [electricity, electricity]
    per: 5
    effects: smooth, cog
    scrap: {dice: [heat, electricity], cogs: 4}

  - name: Coil Catapult
    deck: gold
    valves: [right]
    slots: [electricity, electricity, electricity]
    per: 10
    effects: 4 motion
    scrap: {dice: [steam, steam, heat, electricity], cogs: 5}

  - name: Flapping Wings
    deck: gold
    valves: [down, left]
    slots: [steam, electricity]
    per: 7
    effects: 2 smooth
    scrap: {dice: [steam, steam, electricity], cogs: 4}

  - name: Triple Drive
    deck: gold
    valves: [up, right, down]
    slots: [steam, heat, electricity]
    per: 4
    effects: motion, cog
    scrap: {dice: [steam, steam, heat, electricity], cogs: 5}

  - name: Clockwork Legs
    deck: gold
    copies: 2
    valves: [up]
    per: bulb
    effects: motion, damage
    scrap: {dice: 3 heat, cogs: 3}

  # Silver parts give dice.
  - name: Copper Kettle
    deck: silver
    copies: 3
    valves: [right, down, left]
    slots: [heat, heat]
    per: 5
    effects: 2 steam
    scrap: {dice: steam, cogs: 2}

  - name: Flash Boiler
    deck: silver
    copies: 2
    valves: [up, right]
    slots: [heat]
    per: star
    effects: 2 steam
    scrap: {dice: 2 heat, cogs: 3}

  - name: Superheater
    deck: silver
    copies: 2
    valves: [up, down]
    slots: [heat, heat]
    per: 4
    effects: steam, 2 cog
    scrap: {dice: 2 heat, cogs: 5}

  - name: Thermocouple
    deck: silver
    copies: 2
    valves: [up, left]
    slots: [heat]
    per: star
    effects: cog, electricity
    scrap: {dice: heat, cogs: 2}

  - name: Blast Furnace
    deck: silver
    copies: 2
    valves: [down, left]
    slots: [heat, heat]
    per: 3
    effects: 2 heat, damage
    scrap: {dice: heat, cogs: 3}

  - name: Thermopile
    deck: silver
    copies: 2
    valves: [right, left]
    slots: [heat, heat]
    per: 3
    effects: electricity, discard steam
    scrap: {dice: [steam, steam, electricity], cogs: 4}

  - name: Steam Dynamo
    deck: silver
    copies: 3
    valves: [up, right, left]
    slots: [steam, steam]
    per: 3
    effects: electricity, cog
    scrap: {dice: 2 electricity, cogs: 4}

  - name: Forge Bellows
    deck: silver
    copies: 2
    valves: [right, down]
    slots: [steam, steam]
    per: star
    effects: heat, cog
    scrap: {dice: heat, cogs: 3}

  - name: Coal Auger
    deck: silver
    copies: 2
    valves: [up, down, left]
    slots: [steam, steam]
    per: 3
    effects: heat, cog
    scrap: {dice: heat, cogs: 4}

  - name: Pelton Wheel
    deck: silver
    copies: 2
    valves: [up, left]
    slots: [steam, steam, steam]
    per: 5
    effects: 2 electricity
    scrap: {dice: steam, cogs: 3}

  - name: Manifold
    deck: silver
    copies: 2
    valves: [up, right, down]
    slots: [steam, steam]
    per: 3
    effects: heat / electricity
    scrap: {dice: [heat, electricity], cogs: 3}

  - name: Arc Furnace
    deck: silver
    copies: 2
    valves: [right, left]
    slots: [electricity, electricity]
    per: 4
    effects: 2 heat
    scrap: {dice: 2 heat, cogs: 4}

  - name: Immersion Coil
    deck: silver
    copies: 2
    valves: [up, down]
    slots: [electricity, electricity]
    per: 3
    effects: steam, discard heat
    scrap: {dice: [steam, steam, heat], cogs: 5}

  - name: Spark Gap
    deck: silver
    copies: 2
    valves: [down, left]
    slots: [electricity]
    per: star
    effects: heat, electricity
    scrap: {dice: 2 electricity, cogs: 3}

  - name: Electrolyser
    deck: silver
    copies: 2
    valves: [up, right]
    slots: [electricity, electricity]
    per: 4
    effects: steam, heat
    scrap: {dice: heat, cogs: 3}

  - name: Lightning Rod
    deck: silver
    valves: [down]
    per: bulb
    effects: 2 electricity, damage
    scrap: {dice: [heat, heat, heat, electricity], cogs: 4}

  - name: Burning Glass
    deck: silver
    copies: 2
    valves: [right, down]
    per: bulb
    effects: heat
    scrap: {dice: [steam, steam, heat, heat], cogs: 4}

  - name: Snow Melter
    deck: silver
    copies: 2
    valves: [up, left]
    per: bulb
    effects: steam
    scrap: {dice: [steam, steam, heat, heat], cogs: 4}

  - name: Voltaic Pile
    deck: silver
    valves: [right, left]
    per: bulb
    effects: electricity
    scrap: {dice: [steam, steam, heat, electricity], cogs: 4}

  - name: Alchemist's Still
    deck: silver
    valves: [left]
    slots: [steam, heat, electricity]
    per: 5
    effects: steam, heat, electricity
    scrap: {dice: [steam, heat, electricity], cogs: 5}

  - name: Heat Exchanger
    deck: silver
    valves: [up, right, down]
    slots: [steam, heat]
    per: 2
    effects: steam / heat
    scrap: {dice: [steam, heat], cogs: 4}

  # Copper parts have four valves. They mend, clear, store and earn.
  - name: Steam Vent
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [heat]
    per: 4
    effects: motion, discard steam
    scrap: {dice: 2 heat, cogs: 2}

  - name: Flywheel
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    per: bulb
    effects: cog
    storage: [any]
    scrap: {dice: [steam, heat, heat], cogs: 4}

  - name: Rivet Gun
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [steam, steam]
    per: 3
    effects: reinforce
    scrap: {dice: 2 steam, cogs: 2}

  - name: Welding Torch
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [heat]
    per: 3
    effects: reinforce
    scrap: {dice: 2 heat, cogs: 3}

  - name: Arc Shield
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [electricity, electricity]
    per: 5
    effects: 2 reinforce
    scrap: {dice: 2 electricity, cogs: 2}

  - name: Cowcatcher
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    per: bulb
    effects: reinforce
    scrap: {dice: [steam, steam, heat, heat, electricity], cogs: 6}

  - name: Gear Cutter
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [steam, steam]
    per: 3
    effects: 2 cog
    scrap: {dice: steam, cogs: 3}

  - name: Drop Forge
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [heat]
    per: star
    effects: 3 cog
    scrap: {dice: heat, cogs: 3}

  - name: Tabulator
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [electricity, electricity]
    per: 2
    effects: cog
    scrap: {dice: electricity, cogs: 3}

  - name: Cooling Fan
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [electricity, electricity]
    per: 5
    effects: motion, discard heat
    scrap: {dice: [steam, heat], cogs: 2}

  - name: Drain Cock
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    per: bulb
    effects: discard steam
    storage: [steam]
    scrap: {dice: [steam, steam, heat, heat], cogs: 4}

  - name: Radiator
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    per: bulb
    effects: discard heat
    storage: [heat]
    scrap: {dice: [steam, steam, heat, heat], cogs: 4}

  - name: Earthing Chain
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    per: bulb
    effects: discard electricity
    storage: [electricity]
    scrap: {dice: [steam, steam, heat, electricity], cogs: 4}

  - name: Chimney Stack
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [heat, heat]
    per: star
    effects: 2 discard steam
    scrap: {dice: steam, cogs: 3}

  - name: Fuse Box
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [electricity]
    per: star
    effects: discard heat, discard steam
    scrap: {dice: heat, cogs: 3}

  - name: Tool Chest
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [steam, heat, electricity]
    per: 3
    effects: reinforce / 2 cog
    scrap: {dice: [steam, heat], cogs: 3}

  - name: Leaf Springs
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    slots: [steam, heat]
    per: star
    effects: reinforce
    scrap: {dice: steam, cogs: 4}

  - name: Coal Tender
    deck: copper
    valves: [up, right, down, left]
    storage: [any, any]
    scrap: {dice: 3 heat, cogs: 3}

  - name: Spinning Governor
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    per: bulb
    effects: 2 cog
    scrap: {dice: [steam, steam, heat, heat], cogs: 5}

  - name: Scrap Grinder
    deck: copper
    valves: [up, right, down, left]
    per: bulb
    effects: 4 cog, damage
    scrap: {dice: 3 steam, cogs: 3}

  - name: Lattice Girder
    deck: copper
    copies: 2
    valves: [up, right, down, left]
    scrap: {dice: steam, cogs: 4}

boosts:
  # Resources
  - name: Difference Engine
    copies: 2
    when: any
    effects: 4 cog
    scrap: {dice: 2 steam, cogs: 2}

  - name: Coal Delivery
    copies: 2
    when: any
    effects: 3 heat
    scrap: {dice: [steam, electricity], cogs: 3}

  - name: Water Tower
    copies: 2
    when: any
    effects: 3 steam
    scrap: {dice: 2 heat, cogs: 3}

  - name: Bottled Lightning
    copies: 2
    when: any
    effects: 3 electricity
    scrap: {dice: 2 steam, cogs: 2}

  - name: Patent Royalties
    when: any
    effects: cog
    tally: parts
    most: 7
    scrap: {dice: [steam, heat, heat], cogs: 3}

  - name: Optimization
    copies: 2
    when: vent
    effects: motion
    tally: cogs
    every: 3
    scrap: {dice: [steam, heat], cogs: 2}

  # Repairs
  - name: Field Repairs
    copies: 2
    when: any
    effects: 3 reinforce
    scrap: {dice: [steam, steam, heat], cogs: 2}

  - name: Pit Stop
    copies: 2
    when: any
    effects: 2 discard
    scrap: {dice: [steam, heat, heat], cogs: 2}

  - name: Cold Snap
    when: any
    effects: 2 cool
    scrap: {dice: 3 heat, cogs: 2}

  - name: Tighten the Bolts
    when: any
    effects: reinforce
    tally: joints
    every: 2
    most: 5
    scrap: {dice: 3 steam, cogs: 3}

  # Dice tricks
  - name: Fine Tuning
    copies: 2
    when: race
    effects: raise, cog
    scrap: {dice: 2 electricity, cogs: 2}

  - name: Second Thoughts
    when: race
    effects: 3 reroll, 2 cog
    scrap: {dice: [steam, heat], cogs: 3}

  - name: Reverse Polarity
    when: race
    effects: electricity, 2 flip
    scrap: {dice: [steam, steam, heat], cogs: 2}

  - name: Bright Idea
    copies: 2
    when: race
    effects: relight
    scrap: {dice: [steam, electricity], cogs: 3}

  # Lasting effects
  - name: Snow Chains
    copies: 2
    when: any
    rule: grip
    amount: 1
    scrap: {dice: 2 steam, cogs: 2}

  - name: Full Throttle
    copies: 2
    when: race
    lasts: phase
    rule: overdrive
    amount: 2
    scrap: {dice: 2 heat, cogs: 3}

  - name: Insurance Policy
    when: any
    steps:
      - effects: cog
      - {rule: salvage, amount: 2}
    scrap: {dice: heat, cogs: 3}

  - name: Faraday Cage
    copies: 2
    when: vent
    rule: shield
    scrap: {dice: electricity, cogs: 3}

  - name: Weather Machine
    copies: 2
    when: vent
    steps:
      - effects: electricity
      - {rule: weather, amount: 1, to: everyone}
    scrap: {dice: 2 steam, cogs: 2}

  # Attacks on those ahead
  - name: Rockslide
    when: vent
    steps:
      - effects: heat
      - {rule: rough, amount: 1, to: ahead}
    scrap: {dice: 2 heat, cogs: 2}

  - name: Headwind
    when: vent
    steps:
      - effects: steam
      - {rule: drag, amount: 1, to: ahead}
    scrap: {dice: 2 steam, cogs: 2}

  - name: Grappling Hook
    copies: 2
    when: vent
    steps:
      - {effects: 2 back, to: leaders}
      - effects: motion
    scrap: {dice: [steam, steam, heat], cogs: 2}

  - name: Sand in the Gears
    when: vent
    steps:
      - {effects: "clog, toll", to: ahead}
      - effects: 2 cog
    scrap: {dice: 2 heat, cogs: 2}

  # Help for those behind
  - name: Slipstream
    copies: 2
    when: vent
    effects: smooth
    tally: gap
    every: 2
    most: 4
    scrap: {dice: [steam, heat], cogs: 3}

  - name: Public Sympathy
    when: vent
    steps:
      - effects: 2 cog
      - {effects: 2 cog, tally: ahead, most: 3}
    scrap: {dice: [steam, heat], cogs: 2}

inventors:
  - name: Ada Lovelace
    short: Lovelace
    about: >-
      An English mathematician who studied Charles Babbage's design for the Analytical Engine. Her
      notes of 1843 include a method for computing Bernoulli numbers on it, often called the first
      published computer program.
    cockpit:
      name: Lovelace's Cockpit
      valves: [right, down, left]
      per: bulb
      effects: 3 cog
      storage: [any]
    part:
      name: Punch-Card Drive
      valves: [up, right]
      slots: [steam, steam, electricity]
      per: 4
      effects: motion, cog

  - name: Albert Einstein
    short: Einstein
    about: >-
      A German-born physicist who worked out special relativity in 1905, while a clerk at the
      Swiss patent office in Bern. He won the 1921 Nobel Prize in Physics for his law of the
      photoelectric effect. With Leo Szilard he also patented a refrigerator.
    cockpit:
      name: Einstein's Cockpit
      valves: [up, right, left]
      per: bulb
      effects: smooth
    part:
      name: Photon Sail
      valves: [down, left]
      slots: [electricity]
      per: 6
      effects: motion

  - name: Alberto Santos-Dumont
    short: Santos-Dumont
    about: >-
      A Brazilian aviator who built his airships in Paris. In 1901 he won the Deutsch Prize by
      flying one round the Eiffel Tower, and in 1906 he flew his aeroplane, the 14-bis, before a
      crowd.
    cockpit:
      name: Santos-Dumont's Cockpit
      valves: [up, right, left]
      per: bulb
      effects: heat / reinforce
    part:
      name: Pocket Airship
      valves: [right, down]
      slots: [heat, heat]
      per: 4
      effects: smooth, cog

  - name: Alexander Graham Bell
    short: Bell
    about: >-
      A Scottish-born teacher of deaf pupils who patented the telephone in 1876. He later built
      giant kites and hydrofoils in Nova Scotia, where his HD-4 set a water speed record in 1919.
    cockpit:
      name: Bell's Cockpit
      valves: [up, right, down]
      per: bulb
      effects: electricity, cog
      storage: [any]
    part:
      name: Hydrofoil
      valves: [up, left]
      slots: [electricity, electricity]
      per: 6
      effects: motion, reinforce

  - name: Elijah McCoy
    short: McCoy
    about: >-
      A Canadian-born engineer, trained in Scotland, whose parents had escaped slavery in
      Kentucky. His lubricator of 1872 oiled a steam engine while it ran, and he went on to hold
      more than fifty patents.
    cockpit:
      name: McCoy's Cockpit
      valves: [right, down, left]
      per: bulb
      effects: steam, discard steam / 2 cog
      storage: [any]
    part:
      name: Oil-Drip Engine
      valves: [right, left]
      slots: [steam, steam]
      per: 4
      effects: motion, cog

  - name: Hertha Ayrton
    short: Ayrton
    about: >-
      An English engineer who showed why electric arc lamps hissed, and who studied how ripples
      form in sand. In 1899 she became the first woman member of the Institution of Electrical
      Engineers, and in 1906 she won the Royal Society's Hughes Medal.
    cockpit:
      name: Ayrton's Cockpit
      valves: [up, down, left]
      per: bulb
      effects: electricity, discard heat / 2 cog
    part:
      name: Hissing Arc
      valves: [right, down]
      slots: [electricity, electricity, electricity]
      per: 4
      effects: motion, heat

  - name: Ferdinand von Zeppelin
    short: Zeppelin
    about: >-
      A German count and cavalry officer who turned to airships after he left the army. His first,
      with a rigid aluminium frame, flew over Lake Constance in 1900.
    cockpit:
      name: Zeppelin's Cockpit
      valves: [up, right, down, left]
      per: bulb
      effects: reinforce, cog / 2 cog
    part:
      name: Rigid Airship
      valves: [right, down, left]
      slots: [steam, heat, heat]
      per: 7
      effects: 2 smooth

  - name: Sakichi Toyoda
    short: Toyoda
    about: >-
      A Japanese carpenter's son who spent his life improving the loom. His automatic looms
      stopped by themselves when a thread broke, and his son Kiichiro founded the Toyota Motor
      Company.
    cockpit:
      name: Toyoda's Cockpit
      valves: [up, right, left]
      per: bulb
      effects: steam
      storage: [steam]
    part:
      name: Power Loom
      valves: [down, left]
      slots: [steam, steam, steam]
      per: star
      effects: smooth / reinforce

  - name: Margaret Knight
    short: Knight
    about: >-
      An American inventor who went to work in a cotton mill as a child. She built a machine that
      folded and glued flat-bottomed paper bags, beat the man who copied it in a patent dispute,
      and received her patent in 1871.
    cockpit:
      name: Knight's Cockpit
      valves: [right, down, left]
      per: bulb
      effects: 2 cog
      storage: [heat]
    part:
      name: Folding Machine
      valves: [up, right, left]
      slots: [steam, heat]
      per: 3
      effects: motion / 2 reinforce

  - name: The Wright Brothers
    short: The Wrights
    about: >-
      Wilbur and Orville Wright made bicycles in Dayton, Ohio, and tested wing shapes in a wind
      tunnel of their own. On 17 December 1903, near Kitty Hawk, they made the first sustained,
      controlled flights in a powered aeroplane.
    cockpit:
      name: Wrights' Cockpit
      valves: [up, right, left]
      per: bulb
      effects: heat / 3 cog
    part:
      name: Warping Wings
      valves: [right, down, left]
      slots: [heat, heat]
      per: star
      effects: smooth

  - name: Lise Meitner
    short: Meitner
    about: >-
      An Austrian-born physicist who discovered a long-lived isotope of protactinium with Otto
      Hahn. After fleeing Nazi Germany in 1938, she and her nephew Otto Frisch gave the first
      explanation of nuclear fission. Element 109, meitnerium, is named after her.
    cockpit:
      name: Meitner's Cockpit
      valves: [up, right, down]
      per: bulb
      effects: 2 heat, damage / cog
      storage: [heat, heat]
    part:
      name: Fission Drive
      valves: [right, left]
      slots: [heat, heat]
      per: 6
      effects: 2 smooth

  - name: Nikola Tesla
    short: Tesla
    about: >-
      A Serbian-American engineer whose induction motor and polyphase system helped alternating
      current to spread round the world. He invented the Tesla coil in 1891, and showed a
      radio-controlled boat in 1898.
    cockpit:
      name: Tesla's Cockpit
      valves: [up, down, left]
      per: bulb
      effects: electricity, discard electricity
      storage: [any]
    part:
      name: Resonant Coil
      valves: [right, down]
      slots: [electricity, electricity]
      per: 8
      effects: 2 motion, electricity

  - name: Marie Curie
    short: Curie
    about: >-
      A Polish-born physicist and chemist who discovered polonium and radium with her husband
      Pierre. She won Nobel Prizes in both sciences, and in the First World War she organised
      mobile X-ray units for the wounded.
    cockpit:
      name: Curie's Cockpit
      valves: [right, down, left]
      per: bulb
      effects: heat / electricity / 2 cog
      storage: [any, any]
    part:
      name: Radium Engine
      valves: [up, right]
      slots: [heat, electricity]
      per: 3
      effects: motion / reinforce

  - name: Thomas Edison
    short: Edison
    about: >-
      An American inventor with 1,093 United States patents. His laboratory at Menlo Park produced
      the phonograph in 1877 and a practical incandescent lamp in 1879.
    cockpit:
      name: Edison's Cockpit
      valves: [up, right, left]
      per: bulb
      effects: electricity
      storage: [electricity]
    part:
      name: Filament Lamp
      valves: [down, left]
      per: bulb
      effects: reinforce / motion, damage

  - name: Guglielmo Marconi
    short: Marconi
    about: >-
      An Italian inventor who made wireless telegraphy practical. In 1901 he reported the first
      radio signal to cross the Atlantic, from Cornwall to Newfoundland, and in 1909 he shared the
      Nobel Prize in Physics.
    cockpit:
      name: Marconi's Cockpit
      valves: [right, down, left]
      per: bulb
      effects: reinforce / 3 cog / electricity
      storage: [any]
    part:
      name: Induction Motor
      valves: [up, right, left]
      slots: [electricity, electricity, electricity]
      per: 3
      effects: motion

  - name: George Washington Carver
    short: Carver
    about: >-
      An American agricultural scientist, born into slavery, who taught at the Tuskegee Institute
      for 47 years. He urged farmers to restore soil worn out by cotton by growing peanuts and
      sweet potatoes in rotation.
    cockpit:
      name: Carver's Cockpit
      valves: [up, right, down]
      per: bulb
      effects: steam / motion / 2 cog
    part:
      name: Peanut-Oil Burner
      valves: [up, left]
      slots: [steam, heat, heat]
      per: 6
      effects: smooth, steam
