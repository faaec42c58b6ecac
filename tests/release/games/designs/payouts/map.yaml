change:
  cities:
    - {name: Elmstead, tags: [capital], numbers: {fame: 3}}
    - {name: Kingsmere, tags: [capital, port], numbers: {fame: 5}}
    - {name: Northgate, tags: [capital, port], numbers: {fame: -2}}
  routes:
    - {from: Ashford, to: Dunmore, tags: [scenic], numbers: {views: 2}}
    - {from: Highmoor, to: Kingsmere, tags: [scenic], numbers: {views: 4}}
    - {from: Northgate, to: Quarry, tags: [scenic], numbers: {views: 1}}
