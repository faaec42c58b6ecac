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
  - {name: Highmoor, x: 64, y: 20}
  - {name: Ironbridge, x: 60, y: 40}
  - {name: Juniper, x: 90, y: 5}
  - {name: Kingsmere, x: 94, y: 23}
  - {name: Larkfield, x: 90, y: 41}

# Two colors make a double route. Any one color pays for a gray route.
# The colors are purple, white, blue, yellow, orange, black, red, green.
routes:
  - {from: Ashford, to: Birchwood, length: 2, color: purple}
  - {from: Birchwood, to: Coldwater, length: 2, color: white}
  - {from: Ashford, to: Dunmore, length: 3, color: gray}
  - {from: Birchwood, to: Elmstead, length: 3, color: [blue, yellow]}
  - {from: Coldwater, to: Foxhollow, length: 3, color: orange}
  - {from: Birchwood, to: Foxhollow, length: 4, color: black}
  - {from: Dunmore, to: Elmstead, length: 1, color: red}
  - {from: Elmstead, to: Foxhollow, length: 2, color: gray}
  - {from: Dunmore, to: Glenrock, length: 3, color: green}
  - {from: Elmstead, to: Highmoor, length: 2, color: red}
  - {from: Foxhollow, to: Ironbridge, length: 3, color: purple}
  - {from: Elmstead, to: Glenrock, length: 4, color: white}
  - {from: Glenrock, to: Highmoor, length: 2, color: [gray, gray]}
  - {from: Highmoor, to: Ironbridge, length: 2, color: blue}
  - {from: Glenrock, to: Juniper, length: 3, color: yellow}
  - {from: Highmoor, to: Kingsmere, length: 3, color: orange}
  - {from: Ironbridge, to: Larkfield, length: 3, color: red}
  - {from: Highmoor, to: Larkfield, length: 4, color: gray}
  - {from: Juniper, to: Kingsmere, length: 1, color: green}
  - {from: Kingsmere, to: Larkfield, length: 2, color: black}
