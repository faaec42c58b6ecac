# yaml-language-server: $schema=../../schemas/map.schema.json
# Places follow the published board, and are for drawing only.
regions:
  - {name: District 1, numbers: {bonus: 1}}
  - {name: District 2, numbers: {bonus: 2}}
  - {name: District 3, numbers: {bonus: 3}}
  - {name: District 4, numbers: {bonus: 4}}
  - {name: District 5, numbers: {bonus: 5}}

cities:
  - {name: Baker Street, x: 98, y: 292, region: District 5}
  - {name: Big Ben, x: 541, y: 745, region: District 2}
  - {name: Brick Lane, x: 1130, y: 275, region: District 4}
  - {name: British Museum, x: 482, y: 354, region: District 1}
  - {name: Buckingham Palace, x: 309, y: 764, region: District 2}
  - {name: Covent Garden, x: 548, y: 489, region: District 1}
  - {name: Elephant & Castle, x: 838, y: 823, region: District 3}
  - {name: Globe Theatre, x: 875, y: 589, region: District 3}
  - {name: Hyde Park, x: 160, y: 692, region: District 5}
  - {name: King's Cross, x: 562, y: 130, region: District 5}
  - {name: Piccadilly Circus, x: 382, y: 544, region: District 2}
  - {name: Regent's Park, x: 257, y: 142, region: District 5}
  - {name: St Paul's, x: 857, y: 439, region: District 4}
  - {name: The Charterhouse, x: 841, y: 264, region: District 4}
  - {name: Tower of London, x: 1135, y: 576, region: District 4}
  - {name: Trafalgar Square, x: 485, y: 615, region: District 2}
  - {name: Waterloo, x: 689, y: 662, region: District 3}

routes:
  - {from: Baker Street, to: British Museum, length: 4, color: orange}
  - {from: Baker Street, to: Hyde Park, length: 4, color: black}
  - {from: Baker Street, to: Piccadilly Circus, length: 4, color: gray}
  - {from: Baker Street, to: Regent's Park, length: 2, color: blue}
  - {from: Big Ben, to: Buckingham Palace, length: 2, color: green}
  - {from: Big Ben, to: Elephant & Castle, length: 3, color: yellow}
  - {from: Big Ben, to: Trafalgar Square, length: 1, color: gray}
  - {from: Big Ben, to: Waterloo, length: 1, color: blue}
  - {from: Brick Lane, to: St Paul's, length: 3, color: orange}
  - {from: Brick Lane, to: The Charterhouse, length: 3, color: green}
  - {from: Brick Lane, to: Tower of London, length: 3, color: blue}
  - {from: British Museum, to: Covent Garden, length: 1, color: [gray, gray]}
  - {from: British Museum, to: King's Cross, length: 2, color: black}
  - {from: British Museum, to: Piccadilly Circus, length: 2, color: gray}
  - {from: British Museum, to: Regent's Park, length: 3, color: yellow}
  - {from: British Museum, to: The Charterhouse, length: 4, color: blue}
  - {from: Buckingham Palace, to: Hyde Park, length: 1, color: [orange, yellow]}
  - {from: Buckingham Palace, to: Piccadilly Circus, length: 2, color: purple}
  - {from: Buckingham Palace, to: Trafalgar Square, length: 2, color: gray}
  - {from: Covent Garden, to: Piccadilly Circus, length: 1, color: [green, yellow]}
  - {from: Covent Garden, to: St Paul's, length: 3, color: [gray, gray]}
  - {from: Covent Garden, to: Trafalgar Square, length: 1, color: [black, purple]}
  - {from: Elephant & Castle, to: Globe Theatre, length: 2, color: green}
  - {from: Elephant & Castle, to: Tower of London, length: 4, color: black}
  - {from: Elephant & Castle, to: Waterloo, length: 2, color: orange}
  - {from: Globe Theatre, to: St Paul's, length: 1, color: [gray, gray]}
  - {from: Globe Theatre, to: Tower of London, length: 3, color: gray}
  - {from: Globe Theatre, to: Waterloo, length: 2, color: purple}
  - {from: Hyde Park, to: Piccadilly Circus, length: 2, color: [gray, gray]}
  - {from: King's Cross, to: Regent's Park, length: 3, color: green}
  - {from: King's Cross, to: The Charterhouse, length: 3, color: purple}
  - {from: Piccadilly Circus, to: Trafalgar Square, length: 1, color: [blue, orange]}
  - {from: St Paul's, to: The Charterhouse, length: 1, color: black}
  - {from: St Paul's, to: Tower of London, length: 3, color: [purple, yellow]}
  - {from: Trafalgar Square, to: Waterloo, length: 2, color: gray}

checks:
  box-cities: check that the number of cities is 17
  box-routes: check that the number of routes is 44
  box-spaces: check that the total length of routes is 95
