# yaml-language-server: $schema=.schemas/tickets.schema.json
# Each of these pays the length of its shortest path. `rulesdsl stats` compares the two.
tickets:
  - {from: Ashford, to: Elmstead, points: 4}
  - {from: Ashford, to: Foxhollow, points: 6}
  - {from: Coldwater, to: Dunmore, points: 6}
  - {from: Coldwater, to: Elmstead, points: 5}
  - {from: Dunmore, to: Foxhollow, points: 3}
  - {from: Dunmore, to: Juniper, points: 6}
  - {from: Elmstead, to: Kingsmere, points: 5}
  - {from: Elmstead, to: Larkfield, points: 6}
  - {from: Foxhollow, to: Highmoor, points: 4}
  - {from: Foxhollow, to: Larkfield, points: 6}
  - {from: Glenrock, to: Kingsmere, points: 4}
  - {from: Juniper, to: Larkfield, points: 3}
