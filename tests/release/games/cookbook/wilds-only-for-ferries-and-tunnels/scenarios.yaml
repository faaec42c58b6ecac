scenarios:
  - name: wilds pay for a ferry and a tunnel, and for nothing else
    you: {hand: {wild: 2}}
    expect:
      allowed: [{claim: [Amsterdam, London]}, {claim: [Barcelona, Pamplona]}]
      refused: [{claim: [Berlin, Essen], by: no-wilds}]
