scenarios:
  - name: the first route finds you behind, and the second ahead
    you: {routes: [[Helena, Seattle], [Dallas, Houston]]}
    rivals:
      - routes: [[Chicago, Duluth]]
    expect: {sheet: {catch-up: 2}}
