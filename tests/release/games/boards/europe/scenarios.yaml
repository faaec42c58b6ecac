# yaml-language-server: $schema=../../schemas/scenarios.schema.json
# A player who has built no station starts 12 up: 4 for each of the three.
scenarios:
  # Claiming routes
  - name: a plain route takes cards of its color, or wilds
    you: {hand: {green train: 3, red train: 3, wild: 1}}
    expect:
      allowed: [{claim: [Berlin, Wien], pay: {green train: 2, wild: 1}}]
      refused: [{claim: [Berlin, Wien], pay: {red train: 3}, by: train-routes}]

  - name: routes score by length
    you: {routes: [[Petrograd, Stockholm], [Budapest, Kyiv], [Dieppe, Paris]]}
    expect:
      sheet: {route-points: 37}    # 21 for length 8, 15 for 6, and 1 for 1

  - name: with four players the second lane is open, but not to the owner of the first
    players: 4
    you:
      routes: [[Budapest, Wien, red]]
      hand: {wild: 2}
    rivals:
      - routes: [[Bruxelles, Paris, red]]
    expect:
      allowed: [{claim: [Bruxelles, Paris, yellow]}]
      refused: [{claim: [Budapest, Wien, white], by: own-double}]

  - name: with three players the second lane closes
    players: 3
    you: {hand: {wild: 2}}
    rivals:
      - routes: [[Bruxelles, Paris, red]]
    expect:
      refused: [{claim: [Bruxelles, Paris, yellow], by: small-double}]

  - name: a ferry takes a wild for each locomotive, and the rest in one color
    you: {hand: {red train: 6, blue train: 1, wild: 3}}
    expect:    # length 6, with 2 locomotives
      allowed:
        - {claim: [Palermo, Smyrna], pay: {red train: 4, wild: 2}}
        - {claim: [Palermo, Smyrna], pay: {red train: 3, wild: 3}}
      refused:
        - {claim: [Palermo, Smyrna], pay: {red train: 5, wild: 1}, by: ferries}
        - {claim: [Palermo, Smyrna], pay: {red train: 3, blue train: 1, wild: 2}, by: ferries}

  # Tunnels
  - name: each revealed wild or card of the color laid costs one more
    you: {hand: {red train: 4, blue train: 2, wild: 1}}
    top-cards: [red train, wild, blue train]
    moves: [{claim: [Barcelona, Pamplona], pay: {red train: 2}}]
    expect:
      allowed: [{pay: {red train: 2}}, {pay: {red train: 1, wild: 1}}, withdraw]
      refused:
        - {pay: {red train: 1}, by: tunnels}
        - {pay: {blue train: 2}, by: tunnels}

  - name: if only wilds are laid, only wilds match and only wilds pay
    you: {hand: {wild: 3, red train: 1}}
    top-cards: [red train, wild, red train]
    moves: [{claim: [Barcelona, Pamplona], pay: {wild: 2}}]
    expect:
      allowed: [{pay: {wild: 1}}]
      refused: [{pay: {red train: 1}, by: tunnels}]

  - name: a player who backs out keeps the cards, and the turn ends
    you: {hand: {red train: 2}}
    top-cards: [red train, blue train, blue train]
    moves: [{claim: [Barcelona, Pamplona]}, withdraw]
    expect: {hand: {red train: 2}, routes: [], turn: rival 1}

  - name: with no match a tunnel costs no more
    you: {hand: {red train: 2}}
    top-cards: [green train, blue train, blue train, red train]
    moves: [{claim: [Barcelona, Pamplona]}]
    expect: {hand: {}, routes: [[Barcelona, Pamplona]]}

  # Taking cards
  - name: a face-up wild can't be the second card
    display: [wild]
    moves: [{draw: train}]
    expect:
      refused: [{take: wild, by: wild-pick}]

  - name: a third wild clears the display
    display: {wild: 2, red train: 3}
    top-cards: {wild: 1, blue train: 5}
    moves: [{take: red train}]
    expect:
      display: {blue train: 5}

  # Stations
  - name: the first station costs one card, in any city that has none
    you: {hand: {red train: 2}}
    rivals:
      - buildings: {station: [Paris]}
    expect:
      allowed: [{build: station, at: Wien, pay: {red train: 1}}]
      refused:
        - {build: station, at: Wien, pay: {red train: 2}, by: station-cost}
        - {build: station, at: Paris, by: station-site}

  - name: the third station costs three cards of one color
    you:
      buildings: {station: [Paris, Roma]}
      hand: {red train: 2, blue train: 1, wild: 1}
    expect:
      allowed: [{build: station, at: Wien, pay: {red train: 2, wild: 1}}]
      refused:
        - {build: station, at: Wien, pay: {red train: 2}, by: station-cost}
        - {build: station, at: Wien, pay: {red train: 2, blue train: 1}, by: station-cost}

  - name: a station borrows the one rival route that pays best
    you:
      routes: [[Paris, Zurich], [Zurich, Venezia], [Venezia, Zagrab]]
      tickets: [[Budapest, Zurich], [Paris, Wien]]
      buildings: {station: [Zagrab]}
    rivals:
      - routes: [[Zagrab, Budapest], [Zagrab, Wien]]
    expect:
      sheet:
        tickets: 2    # the route to Wien wins 8, and the ticket to Budapest then loses 6
        unbuilt-stations: 8

  - name: a borrowed route does not lengthen your path
    you:
      routes: [[Smyrna, Constantinople]]
      tickets: [[Smyrna, Sofia]]
      buildings: {station: [Sofia]}
    rivals:
      - routes: [[Constantinople, Sofia]]
    expect:
      scores: [15, 26]    # 2 + 5 + 8 for two stations, against 4 + 10 for the path + 12

  # The end
  - name: at two trains everyone has one more turn
    you: {hand: {wild: 1}, pieces: {train: 3}}
    moves: [{claim: [Dieppe, Paris]}]
    expect: {turns-left: 2}

  - name: a tie goes to the most completed tickets
    you:    # 2 + 4 for routes, 5 for the ticket, 10 for the path, and 8 for two stations
      routes: [[Smyrna, Constantinople], [Constantinople, Sofia]]
      tickets: [[Smyrna, Sofia]]
      buildings: {station: [Paris]}
    rivals:    # 7 + 7 + 2 + 1 for routes, and 12 for three stations
      - routes: [[Berlin, Danzig], [Kharkov, Moskva], [Cadiz, Lisboa], [Dieppe, Paris]]
    expect:
      scores: [29, 29]
      winner: you

  - name: then to the fewest stations built, before the longest path
    you:    # 7 for the route, 10 for the path, and 8 for two stations
      routes: [[Berlin, Danzig]]
      buildings: {station: [Paris]}
    rivals:    # 4 + 4 + 4 + 1 for routes, and 12 for three stations
      - routes: [[Cadiz, Madrid], [Angora, Erzurum], [Smolensk, Wilno], [Dieppe, Paris]]
    expect:
      scores: [25, 25]
      winner: rival 1
