# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Brooklyn, to: Chelsea, points: 8}
  - {from: Brooklyn, to: Empire State Building, points: 7}
  - {from: Brooklyn, to: Times Square, points: 8}
  - {from: Central Park, to: Chelsea, points: 5}
  - {from: Central Park, to: Chinatown, points: 8}
  - {from: Central Park, to: Gramercy Park, points: 4}
  - {from: Central Park, to: Midtown West, points: 3}
  - {from: Chelsea, to: Wall Street, points: 6}
  - {from: Chinatown, to: Gramercy Park, points: 4}
  - {from: East Village, to: Soho, points: 4}
  - {from: East Village, to: Times Square, points: 4}
  - {from: Empire State Building, to: Greenwich Village, points: 3}
  - {from: Empire State Building, to: Lincoln Center, points: 3}
  - {from: Greenwich Village, to: Lincoln Center, points: 6}
  - {from: Lower East Side, to: Wall Street, points: 2}
  - {from: Midtown West, to: United Nations, points: 3}
  - {from: Soho, to: Times Square, points: 6}
  - {from: United Nations, to: Wall Street, points: 8}

checks:
  box-tickets: check that the number of tickets is 18
