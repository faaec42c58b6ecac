remove: [[Ashford, Birchwood, Coldwater]]
add:
  - {from: Ashford, to: Larkfield, points: 10, tags: [long]}
  - {from: Coldwater, to: Kingsmere, points: 11, tags: [long]}
  - {from: Dunmore, to: No, points: 9, tags: [long]}
  - {from: Elmstead, to: Millbrook, points: 9, tags: [long]}
  - {from: Glenrock, to: Quarry, points: 9, tags: [long]}
  - {from: 東京, to: Quarry, points: 20, tags: [long]}    # allow: ticket-points
