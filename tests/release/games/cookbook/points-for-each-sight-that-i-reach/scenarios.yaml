scenarios:
  - name: a sight counts once, however many routes reach it
    you: {routes: [[Las Vegas, Los Angeles], [Las Vegas, Salt Lake City], [Denver, Santa Fe]]}
    expect: {sheet: {sights: 4}}
