scenarios:
  - name: all three are reached, but only two are joined
    you: {routes: [[Dallas, Houston], [El Paso, Santa Fe]]}
    expect: {sheet: {texas: 3}}
  - name: all three are joined
    you: {routes: [[Dallas, Houston], [Dallas, El Paso]]}
    expect: {sheet: {texas: 8}}
