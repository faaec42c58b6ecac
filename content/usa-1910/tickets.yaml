# yaml-language-server: $schema=../../schemas/tickets.schema.json
# The Mega deck: the 30 tickets of USA, four of them reprinted with lower values, and 39 more.
change:
  - {from: Los Angeles, to: Miami, points: 19}
  - {from: Los Angeles, to: New York, points: 20}
  - {from: New York, to: Seattle, points: 20}
  - {from: Oklahoma City, to: Sault St. Marie, points: 8}

add:
  # The deck of the 1910 game
  - {from: Atlanta, to: Chicago, points: 5}
  - {from: Atlanta, to: Los Angeles, points: 15}
  - {from: Atlanta, to: Washington, points: 4}
  - {from: Boston, to: Chicago, points: 7}
  - {from: Boston, to: Kansas City, points: 11}
  - {from: Boston, to: Phoenix, points: 19}
  - {from: Calgary, to: Los Angeles, points: 12}
  - {from: Calgary, to: Nashville, points: 14}
  - {from: Charleston, to: Toronto, points: 6}
  - {from: Chicago, to: New York, points: 5}
  - {from: Chicago, to: Salt Lake City, points: 11}
  - {from: Dallas, to: Duluth, points: 7}
  - {from: Dallas, to: Montreal, points: 13}
  - {from: Denver, to: Saint Louis, points: 6}
  - {from: Denver, to: Vancouver, points: 11}
  - {from: Duluth, to: Vancouver, points: 13}
  - {from: Houston, to: Portland, points: 16}
  - {from: Houston, to: Washington, points: 10}
  - {from: Kansas City, to: Salt Lake City, points: 7}
  - {from: Las Vegas, to: Miami, points: 21}
  - {from: Las Vegas, to: New York, points: 19}
  - {from: Las Vegas, to: Seattle, points: 10}
  - {from: Los Angeles, to: Oklahoma City, points: 9}
  - {from: Miami, to: New York, points: 10}
  - {from: Miami, to: Saint Louis, points: 8}
  - {from: Miami, to: Sault St. Marie, points: 12}
  - {from: Montreal, to: Raleigh, points: 7}
  - {from: Nashville, to: New York, points: 6}
  - {from: New Orleans, to: Omaha, points: 8}
  - {from: New Orleans, to: Pittsburgh, points: 8}
  - {from: Oklahoma City, to: Seattle, points: 14}
  - {from: Pittsburgh, to: Portland, points: 19}
  - {from: San Francisco, to: Sault St. Marie, points: 17}
  - {from: San Francisco, to: Washington, points: 21}
  - {from: Santa Fe, to: Winnipeg, points: 10}

  # Four more
  - {from: Boston, to: Washington, points: 4}
  - {from: Chicago, to: Montreal, points: 7}
  - {from: Omaha, to: Winnipeg, points: 6}
  - {from: Portland, to: Vancouver, points: 2}

checks:
  box-tickets: check that the number of tickets is 69
