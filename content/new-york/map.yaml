# yaml-language-server: $schema=../../schemas/map.schema.json
# Places follow the published board, and are for drawing only.
cities:
  - {name: Brooklyn, x: 479, y: 695, tags: [attraction]}
  - {name: Central Park, x: 250, y: 30, tags: [attraction]}
  - {name: Chelsea, x: 120, y: 321, shift: [-25, 15], tags: [attraction]}
  - {name: Chinatown, x: 317, y: 580, tags: [attraction]}
  - {name: East Village, x: 428, y: 434}
  - {name: Empire State Building, x: 245, y: 241, shift: [12, -4], tags: [attraction]}
  - {name: Gramercy Park, x: 307, y: 312}
  - {name: Greenwich Village, x: 278, y: 440, tags: [attraction]}
  - {name: Lincoln Center, x: 100, y: 37}
  - {name: Lower East Side, x: 412, y: 526}
  - {name: Midtown West, x: 84, y: 180, shift: [-30, -15]}
  - {name: Soho, x: 190, y: 562}
  - {name: Times Square, x: 186, y: 156, tags: [attraction]}
  - {name: United Nations, x: 380, y: 148, tags: [attraction]}
  - {name: Wall Street, x: 272, y: 680, tags: [attraction]}

routes:
  - {from: Brooklyn, to: Chinatown, length: 3, color: [orange, red]}
  - {from: Brooklyn, to: Lower East Side, length: 3, color: gray}
  - {from: Brooklyn, to: Wall Street, length: 3, color: [black, blue]}
  - {from: Central Park, to: Lincoln Center, length: 2, color: orange}
  - {from: Central Park, to: Times Square, length: 2, color: [black, red]}
  - {from: Central Park, to: United Nations, length: 3, color: purple}
  - {from: Chelsea, to: Empire State Building, length: 2, color: [gray, gray]}
  - {from: Chelsea, to: Gramercy Park, length: 2, color: orange}
  - {from: Chelsea, to: Greenwich Village, length: 3, color: [green, red]}
  - {from: Chelsea, to: Midtown West, length: 2, color: blue}
  - {from: Chelsea, to: Soho, length: 4, color: purple}
  - {from: Chinatown, to: Greenwich Village, length: 2, color: [gray, gray]}
  - {from: Chinatown, to: Lower East Side, length: 1, color: blue}
  - {from: Chinatown, to: Wall Street, length: 1, color: [green, purple]}
  - {from: East Village, to: Gramercy Park, length: 2, color: gray}
  - {from: East Village, to: Greenwich Village, length: 2, color: blue}
  - {from: East Village, to: Lower East Side, length: 1, color: black}
  - {from: Empire State Building, to: Gramercy Park, length: 1, color: [blue, red]}
  - {from: Empire State Building, to: Midtown West, length: 2, color: green}
  - {from: Empire State Building, to: Times Square, length: 1, color: [orange, purple]}
  - {from: Empire State Building, to: United Nations, length: 2, color: black}
  - {from: Gramercy Park, to: Greenwich Village, length: 2, color: [black, purple]}
  - {from: Gramercy Park, to: United Nations, length: 3, color: green}
  - {from: Greenwich Village, to: Lower East Side, length: 2, color: gray}
  - {from: Greenwich Village, to: Soho, length: 2, color: orange}
  - {from: Lincoln Center, to: Midtown West, length: 2, color: red}
  - {from: Lincoln Center, to: Times Square, length: 2, color: [blue, green]}
  - {from: Midtown West, to: Times Square, length: 1, color: gray}
  - {from: Soho, to: Wall Street, length: 2, color: gray}
  - {from: Times Square, to: United Nations, length: 2, color: gray}

checks:
  box-cities: check that the number of cities is 15
  box-routes: check that the number of routes is 41
  box-spaces: check that the total length of routes is 84
