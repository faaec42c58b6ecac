# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: a player starts with four cards and a wild, and keeps three of five tickets
    setup: true
    expect:
      hand-size: 5
      offered: 5
      refused: [{keep: 2}]

  - name: three face-up wilds stay on display
    display: {wild: 2, red train: 3}
    top-cards: [wild]
    moves: [{take: red train}]
    expect:
      display: {wild: 3, red train: 2}

  - name: with two players the second lane closes
    you: {hand: {wild: 1}}
    rivals:
      - routes: [[Cambridge, London, orange]]
    expect:
      refused: [{claim: [Cambridge, London, yellow], by: small-double}]

  - name: any four cards stand for a wild
    you: {hand: {red train: 2, blue train: 2}}
    expect:
      allowed: [{claim: [London, Reading], pay: {red train: 2, blue train: 2}}]
      refused: [{claim: [London, Reading], pay: {red train: 2, blue train: 1}}]

  # What technologies open
  - name: with none, only routes of 1 or 2 within England are open
    you: {hand: {wild: 4}}
    expect:
      allowed: [{claim: [London, Reading]}, {claim: [Bristol, Reading]}]
      refused:
        - {claim: [Birmingham, Llandrindod Wells], by: wales}
        - {claim: [Carlisle, Edinburgh], by: scotland}
        - {claim: [Cork, Limerick], by: overseas}
        - {claim: [Bristol, Plymouth], by: stoker}
        - {claim: [Hull, Norwich], by: boiler}
        - {claim: [Barrow, Liverpool], by: propellers}

  - name: each opens its own routes, and a route needs all that apply
    you:
      hand: {wild: 4}
      tokens: [wales-concession, scotland-concession, superheated-boiler, propeller]
    expect:
      allowed:
        - {claim: [Birmingham, Llandrindod Wells]}
        - {claim: [Carlisle, Edinburgh]}
        - {claim: [Hull, Norwich]}
        - {claim: [Bristol, Cardiff]}
      refused:
        - {claim: [Bristol, Plymouth], by: stoker}    # the boiler does not open routes of 3
        - {claim: [Dover, France], by: overseas}

  - name: one concession serves for Ireland and France
    you:
      hand: {red train: 3, wild: 1}
      tokens: [overseas-concession, mechanical-stoker, propeller]
    expect:
      allowed:
        - {claim: [Rosslare, Tullamore]}
        - {claim: [France, Southampton], pay: {red train: 2, wild: 1}}
      refused: [{claim: [France, Southampton], pay: {red train: 3}, by: ferries}]

  - name: the crossing to New York needs none, and scores 40
    you: {hand: {red train: 7, wild: 3}}
    moves: [{claim: [Southampton, New York]}]
    expect: {score: 40, pieces: {train: 25}}

  # Buying them
  - name: one may be bought with wilds, and used in the same turn
    you: {hand: {wild: 3, red train: 2}}
    moves: [{use: technology}, {choose: wales-concession, pay: {wild: 1}}]
    expect:
      tokens: [wales-concession]
      hand: {wild: 2, red train: 2}
      allowed: [{claim: [Birmingham, Llandrindod Wells]}]
      refused: [{use: technology}]

  - name: a player can't buy one twice, or without its cost
    you: {hand: {wild: 1}, tokens: [wales-concession]}
    moves: [{use: technology}]
    expect:
      allowed: [{choose: mechanical-stoker}]
      refused:
        - {choose: wales-concession, by: one-each}
        - {choose: propeller, by: technology-cost}

  - name: four cards stand for a wild here too
    you: {hand: {red train: 4}}
    moves: [{use: technology}, {choose: mechanical-stoker, pay: {red train: 4}}]
    expect: {hand: {}, tokens: [mechanical-stoker]}

  # The others
  - name: with a booster three cards make a wild
    you: {hand: {red train: 2, blue train: 1}, tokens: [booster]}
    expect:
      allowed: [{claim: [London, Reading], pay: {red train: 2, blue train: 1}}]

  - name: boiler lagging adds 1 to a route, and steam turbines 2 more to a ferry
    you:
      hand: {wild: 1}
      tokens: [boiler-lagging, steam-turbine, propeller]
    moves: [{claim: [Barrow, Liverpool]}]
    expect: {score: 4}

  - name: double heading adds 2 to each completed ticket, and there are no other bonuses
    you:
      routes: [[Leeds, Manchester], [Ipswich, Norwich]]
      tickets: [[Leeds, Manchester], [Ipswich, Norwich], [Brighton, London]]
      tokens: [double-heading]
    expect: {score: 5}    # 1 + 1 for routes, 1 + 1 - 3 for tickets, and 2 + 2

  - name: right of way claims a rival's lane as the turn, and goes back
    you: {hand: {wild: 4, green train: 1, blue train: 1}, tickets: [[Brighton, London]]}
    rivals:
      - routes: [[Brighton, London], [London, Reading]]
    moves:
      - {use: technology}
      - {choose: right-of-way, pay: {wild: 4}}
      - {claim: [Brighton, London], pay: {blue train: 1}}
    expect:
      routes: [[Brighton, London]]
      score: 4    # 1 for the route, and 3 for the ticket
      bank: [right-of-way]
      rivals: [{routes: [[Brighton, London], [London, Reading]]}]
      turn: rival 1

  - name: with no rival's lane to claim, right of way is wasted
    you: {hand: {wild: 4}}
    moves: [{use: technology}, {choose: right-of-way}, {draw: train}, {draw: train}]
    expect: {hand-size: 2, bank: [right-of-way], turn: rival 1}

  # The end
  - name: a tie goes to the most completed tickets
    you: {routes: [[Leeds, Manchester]], tickets: [[Leeds, Manchester]]}
    rivals:
      - routes: [[Bristol, Reading]]
    expect: {scores: [2, 2], winner: you}
