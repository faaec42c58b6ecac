change:
  - {from: Dunmore, to: Foxhollow, tags: [express], numbers: {mail: 2}}
  - {from: Larkfield, to: Northgate, tags: [express], numbers: {mail: 3}}
add:
  tours:
    - {cities: [Dunmore, Elmstead, Highmoor], points: 7, reduced: 3, penalty: 5}
    - {cities: [Kingsmere, Juniper, Larkfield], points: 8, reduced: 4, penalty: 6}
