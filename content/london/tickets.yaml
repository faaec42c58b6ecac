# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Baker Street, to: Tower of London, points: 11}
  - {from: Baker Street, to: Trafalgar Square, points: 5}
  - {from: Big Ben, to: The Charterhouse, points: 5}
  - {from: Big Ben, to: Tower of London, points: 6}
  - {from: Brick Lane, to: Buckingham Palace, points: 9}
  - {from: Brick Lane, to: Globe Theatre, points: 4}
  - {from: British Museum, to: Piccadilly Circus, points: 2}
  - {from: British Museum, to: St Paul's, points: 4}
  - {from: British Museum, to: Waterloo, points: 4}
  - {from: Buckingham Palace, to: Elephant & Castle, points: 5}
  - {from: Buckingham Palace, to: King's Cross, points: 6}
  - {from: Covent Garden, to: Hyde Park, points: 3}
  - {from: Covent Garden, to: Tower of London, points: 6}
  - {from: Elephant & Castle, to: Regent's Park, points: 9}
  - {from: Globe Theatre, to: Trafalgar Square, points: 4}
  - {from: Hyde Park, to: St Paul's, points: 6}
  - {from: King's Cross, to: Tower of London, points: 7}
  - {from: Piccadilly Circus, to: Regent's Park, points: 5}
  - {from: Piccadilly Circus, to: Waterloo, points: 3}
  - {from: St Paul's, to: Trafalgar Square, points: 4}

checks:
  box-tickets: check that the number of tickets is 20
