# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: a player starts with 17 buses and two cards
    setup: true
    moves: [{keep: 1}, {keep: 2}]
    expect: {pieces: {train: 17}, hand-size: 2}

  - name: a district scores its number once one network has all its places
    you:    # districts 1 and 3
      routes: [[British Museum, Covent Garden], [Waterloo, Globe Theatre], [Waterloo, Elephant & Castle]]
    expect:
      sheet: {districts: 4}

  - name: the path may leave the district
    you:
      routes: [[British Museum, Piccadilly Circus], [Piccadilly Circus, Covent Garden]]
    expect:
      sheet: {districts: 1}

  - name: reaching all its places with two networks is not enough
    you:
      routes: [[British Museum, King's Cross], [Covent Garden, Trafalgar Square]]
    expect:
      sheet: {districts: 0}
