# yaml-language-server: $schema=.schemas/tickets.schema.json
# Each of these pays the length of its shortest path. `rulesdsl stats` compares the two.
tickets:
  - {from: Ashford, to: Glenrock, points: 6}
  - {from: Birchwood, to: Dunmore, points: 4}
  - {from: Birchwood, to: Juniper, points: 9}
  - {from: Dunmore, to: Foxhollow, points: 3}
  - {from: Dunmore, to: Northgate, points: 8}
  - {from: Elmstead, to: Kingsmere, points: 5}
  - {from: Elmstead, to: Larkfield, points: 6}
  - {from: Foxhollow, to: Northgate, points: 9}
  - {from: Highmoor, to: Millbrook, points: 7}
  - {from: Juniper, to: Pinecrest, points: 6}
  - {from: Larkfield, to: Northgate, points: 4}
  - {from: Oakhaven, to: Pinecrest, points: 6}

# A tour has `points` for its cities in order, `reduced` for any order, and a `penalty` for failing.
tours:
  - {cities: [Ashford, Birchwood, Coldwater], points: 6, reduced: 4, penalty: 8}
