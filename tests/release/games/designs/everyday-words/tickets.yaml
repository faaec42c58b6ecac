add:
  - {from: Ashford, to: Coldwater, points: 4, tags: [order], numbers: {win: 3}}
  - {from: Dunmore, to: Highmoor, points: 3, tags: [order, secret], numbers: {win: 1}}
  - {from: Elmstead, to: Ironbridge, points: 4, tags: [complete]}
  - {from: Ironbridge, to: Kingsmere, points: 5, tags: [complete, secret]}
