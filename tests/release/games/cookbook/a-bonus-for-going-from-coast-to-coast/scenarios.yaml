scenarios:
  - name: the southern line
    you: {routes: [[Los Angeles, El Paso], [El Paso, Houston], [Houston, New Orleans], [New Orleans, Miami]]}
    expect: {sheet: {coast-to-coast: 20}}
  - name: both ends are not enough
    you: {routes: [[Los Angeles, El Paso], [New Orleans, Miami]]}
    expect: {sheet: {coast-to-coast: 0}}
