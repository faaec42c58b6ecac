# yaml-language-server: $schema=../../schemas/scenarios.schema.json
scenarios:
  - name: four tickets are dealt, and at least two are kept
    setup: true
    expect:
      offered: 4
      allowed: [{keep: 2}]
      refused: [{keep: 1}]

  - name: a ferry takes a wild for each locomotive
    you: {hand: {red train: 8, wild: 2}}
    expect:    # length 8, with 2 locomotives
      allowed: [{claim: [Calcutta, Madras], pay: {red train: 6, wild: 2}}]
      refused: [{claim: [Calcutta, Madras], pay: {red train: 7, wild: 1}, by: ferries}]

  # Mandalas
  - name: a ticket joined by two separate paths scores 5 more
    you:
      routes: [[Delhi, Ambala], [Ambala, Lahore], [Delhi, Bhatinda], [Bhatinda, Lahore]]
      tickets: [[Delhi, Lahore]]
    expect:
      sheet: {tickets: 5, mandalas: 5}

  - name: the paths may not share a route
    you:    # both need Bhatinda to Lahore
      routes: [[Delhi, Ambala], [Ambala, Bhatinda], [Delhi, Bhatinda], [Bhatinda, Lahore]]
      tickets: [[Delhi, Lahore]]
    expect:
      sheet: {tickets: 5, mandalas: 0}

  - name: they may share a city, and three mandalas score 20
    you:    # three loops, which meet at Delhi and at Jaipur
      routes:
        - [Delhi, Ambala]
        - [Ambala, Lahore]
        - [Lahore, Bhatinda]
        - [Bhatinda, Delhi]
        - [Delhi, Jaipur]
        - [Jaipur, Agra]
        - [Agra, Lucknow]
        - [Lucknow, Delhi]
        - [Jaipur, Ratiam]
        - [Ratiam, Ahmadabad]
        - [Ahmadabad, Jodhpur]
        - [Jodhpur, Jaipur]
      tickets: [[Delhi, Lahore], [Ambala, Ratiam], [Jodhpur, Lucknow]]
    expect:
      sheet: {mandalas: 20}
