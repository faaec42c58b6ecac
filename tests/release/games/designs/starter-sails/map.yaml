# yaml-language-server: $schema=.schemas/map.schema.json
# Places are only for the pictures: x and y (y grows downwards), or lat and lon, or none at all.
cities:
  - {name: Ashford, x: 0, y: 0}
  - {name: Birchwood, x: 4, y: 20}
  - {name: Coldwater, x: 0, y: 40}
  - {name: Dunmore, x: 30, y: 5}
  - {name: Elmstead, x: 34, y: 23}
  - {name: Foxhollow, x: 30, y: 41}
  - {name: Glenrock, x: 60, y: 0}
  - {name: Highmoor, x: 64, y: 20, tags: [port]}
  - {name: Ironbridge, x: 60, y: 40, tags: [port]}
  - {name: Juniper, x: 90, y: 5, tags: [port]}
  - {name: Kingsmere, x: 94, y: 23, tags: [port]}
  - {name: Larkfield, x: 90, y: 41, tags: [port]}
  - {name: Millbrook, x: 120, y: 0, tags: [port]}
  - {name: Northgate, x: 124, y: 20, tags: [port]}
  - {name: Oakhaven, x: 120, y: 40, tags: [port]}
  - {name: Pinecrest, x: 150, y: 5, tags: [port]}
  - {name: Quarry, x: 154, y: 23, tags: [port]}
  - {name: Redcliff, x: 150, y: 41, tags: [port]}

# Two colors make a double route. Any one color pays for a gray route.
# The colors are purple, yellow, green, red, black, white.
routes:
  - {from: Ashford, to: Birchwood, kind: train, length: 2, color: purple}
  - {from: Birchwood, to: Coldwater, kind: train, length: 2, color: yellow}
  - {from: Ashford, to: Dunmore, kind: train, length: 3, color: gray}
  - {from: Birchwood, to: Elmstead, kind: train, length: 3, color: [green, red]}
  - {from: Coldwater, to: Foxhollow, kind: train, length: 3, color: black}
  - {from: Birchwood, to: Foxhollow, kind: train, length: 4, color: white}
  - {from: Dunmore, to: Elmstead, kind: train, length: 1, color: purple}
  - {from: Elmstead, to: Foxhollow, kind: train, length: 2, color: gray, tags: [pair]}
  - {from: Dunmore, to: Glenrock, kind: train, length: 3, color: yellow}
  - {from: Elmstead, to: Highmoor, kind: train, length: 2, color: purple}
  - {from: Foxhollow, to: Ironbridge, kind: train, length: 3, color: green}
  - {from: Elmstead, to: Glenrock, kind: train, length: 4, color: red}
  - {from: Glenrock, to: Highmoor, kind: train, length: 2, color: [gray, gray]}
  - {from: Highmoor, to: Ironbridge, kind: train, length: 2, color: black}
  - {from: Glenrock, to: Juniper, kind: train, length: 3, color: white}
  - {from: Highmoor, to: Kingsmere, kind: train, length: 3, color: purple}
  - {from: Ironbridge, to: Larkfield, kind: ship, length: 3, color: yellow}
  - {from: Highmoor, to: Larkfield, kind: ship, length: 4, color: gray}
  - {from: Juniper, to: Kingsmere, kind: ship, length: 1, color: black}
  - {from: Kingsmere, to: Larkfield, kind: ship, length: 2, color: green}
  - {from: Juniper, to: Millbrook, kind: ship, length: 3, color: black}
  - {from: Kingsmere, to: Northgate, kind: ship, length: 2, color: [red, white]}
  - {from: Larkfield, to: Oakhaven, kind: ship, length: 3, color: gray}
  - {from: Kingsmere, to: Millbrook, kind: ship, length: 4, color: purple}
  - {from: Millbrook, to: Northgate, kind: ship, length: 2, color: yellow}
  - {from: Northgate, to: Oakhaven, kind: ship, length: 2, color: green}
  - {from: Millbrook, to: Pinecrest, kind: ship, length: 3, color: red}
  - {from: Northgate, to: Quarry, kind: ship, length: 3, color: gray}
  - {from: Oakhaven, to: Redcliff, kind: ship, length: 3, color: black}
  - {from: Northgate, to: Redcliff, kind: ship, length: 4, color: white}
  - {from: Pinecrest, to: Quarry, kind: ship, length: 1, color: [yellow, green]}
  - {from: Quarry, to: Redcliff, kind: ship, length: 2, color: yellow}
