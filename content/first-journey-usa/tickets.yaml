# yaml-language-server: $schema=../../schemas/tickets.schema.json
# The cards show no points: each completed ticket counts as one.
tickets:
  - {from: Albuquerque, to: Chicago, points: 1}
  - {from: Albuquerque, to: Duluth, points: 1}
  - {from: Albuquerque, to: Seattle, points: 1}
  - {from: Atlanta, to: Montreal, points: 1}
  - {from: Atlanta, to: New York, points: 1}
  - {from: Calgary, to: Chicago, points: 1}
  - {from: Calgary, to: Los Angeles, points: 1}
  - {from: Calgary, to: San Francisco, points: 1}
  - {from: Chicago, to: Helena, points: 1}
  - {from: Chicago, to: Miami, points: 1}
  - {from: Chicago, to: New Orleans, points: 1}
  - {from: Dallas, to: Los Angeles, points: 1}
  - {from: Dallas, to: Miami, points: 1}
  - {from: Dallas, to: New York, points: 1}
  - {from: Dallas, to: Salt Lake City, points: 1}
  - {from: Denver, to: Los Angeles, points: 1}
  - {from: Denver, to: New Orleans, points: 1}
  - {from: Denver, to: San Francisco, points: 1}
  - {from: Denver, to: Seattle, points: 1}
  - {from: Duluth, to: Salt Lake City, points: 1}
  - {from: Duluth, to: Washington, points: 1}
  - {from: Helena, to: Kansas City, points: 1}
  - {from: Kansas City, to: Miami, points: 1}
  - {from: Kansas City, to: Montreal, points: 1}
  - {from: Kansas City, to: Washington, points: 1}
  - {from: Los Angeles, to: Seattle, points: 1}
  - {from: Miami, to: New York, points: 1}
  - {from: Montreal, to: Winnipeg, points: 1}
  - {from: New Orleans, to: New York, points: 1}
  - {from: New Orleans, to: Washington, points: 1}
  - {from: New York, to: Winnipeg, points: 1}
  - {from: Seattle, to: Winnipeg, points: 1}

checks:
  box-tickets: check that the number of tickets is 32
