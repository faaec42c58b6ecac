scenarios:
  - name: only the completed ticket counts
    you:
      routes: [[Denver, Santa Fe], [Santa Fe, El Paso]]
      tickets: [[Denver, El Paso], [New York, Seattle]]
    expect: {sheet: {tickets: 4}}
