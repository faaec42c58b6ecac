scenarios:
  - name: three cities joined beat four in two parts
    you: {routes: [[Vancouver, Seattle], [Seattle, Portland]]}
    rivals:
      - routes: [[Denver, Helena], [Dallas, El Paso]]
    expect:
      scores: [12, 24]    # 1 + 1 + 10, against 7 + 7 + 10 for the longest path
