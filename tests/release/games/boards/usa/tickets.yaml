# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Atlanta, to: Montreal, points: 9}
  - {from: Atlanta, to: New York, points: 6}
  - {from: Atlanta, to: San Francisco, points: 17}
  - {from: Boston, to: Miami, points: 12}
  - {from: Calgary, to: Phoenix, points: 13}
  - {from: Calgary, to: Salt Lake City, points: 7}
  - {from: Chicago, to: Los Angeles, points: 16}
  - {from: Chicago, to: New Orleans, points: 7}
  - {from: Chicago, to: Santa Fe, points: 9}
  - {from: Dallas, to: New York, points: 11}
  - {from: Denver, to: El Paso, points: 4}
  - {from: Denver, to: Pittsburgh, points: 11}
  - {from: Duluth, to: El Paso, points: 10}
  - {from: Duluth, to: Houston, points: 8}
  - {from: Helena, to: Los Angeles, points: 8}
  - {from: Houston, to: Kansas City, points: 5}
  - {from: Houston, to: Winnipeg, points: 12}
  - {from: Little Rock, to: Winnipeg, points: 11}
  - {from: Los Angeles, to: Miami, points: 20}
  - {from: Los Angeles, to: New York, points: 21}
  - {from: Los Angeles, to: Seattle, points: 9}
  - {from: Miami, to: Toronto, points: 10}
  - {from: Montreal, to: New Orleans, points: 13}
  - {from: Montreal, to: Vancouver, points: 20}
  - {from: Nashville, to: Portland, points: 17}
  - {from: Nashville, to: Sault St. Marie, points: 8}
  - {from: New York, to: Seattle, points: 22}
  - {from: Oklahoma City, to: Sault St. Marie, points: 9}
  - {from: Phoenix, to: Portland, points: 11}
  - {from: Santa Fe, to: Vancouver, points: 13}

checks:
  box-tickets: check that the number of tickets is 30
