change:
  cities:
    - {name: Ashford, tags: [dead-end, home]}
    - {name: Birchwood, tags: [region, neighbor], numbers: {share: 2}}
    - {name: Dunmore, tags: [region, spot], numbers: {share: 1, owner: 3}}
    - {name: Elmstead, tags: [region, token], numbers: {share: 4, tokens: 2}}
    - {name: Highmoor, tags: [token, country], numbers: {tokens: 1}}
    - {name: Larkfield, tags: [dead-end, spot, country], numbers: {owner: 1}}
  routes:
    - {from: Ashford, to: Birchwood, tags: [free, first]}
    - {from: Birchwood, to: Coldwater, tags: [paid], numbers: {toll: 2}}
    - {from: Dunmore, to: Elmstead, tags: [network, open], numbers: {half: 1}}
    - {from: Elmstead, to: Foxhollow, tags: [network, paid], numbers: {toll: 1, half: 3}}
    - {from: Elmstead, to: Highmoor, tags: [until, shared], numbers: {place: 2}}
    - {from: Highmoor, to: Ironbridge, tags: [while, another]}
    - {from: Kingsmere, to: Larkfield, tags: [shared, open], numbers: {place: 5}}
