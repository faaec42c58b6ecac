change:
  routes:
    - {from: Millbrook, to: Northgate, tags: [ice]}
    - {from: Northgate, to: Oakhaven, tags: [ice]}
    - {from: Ashford, to: Dunmore, tags: [ferry], numbers: {locks: 1}}
    - {from: Dunmore, to: Elmstead, tags: [gift]}
    - {from: Highmoor, to: Ironbridge, tags: [pass]}
    - {from: Elmstead, to: Highmoor, tags: [pass]}
