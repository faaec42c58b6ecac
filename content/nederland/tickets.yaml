# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: "'s-Gravenhage", to: Amsterdam, points: 9}
  - {from: "'s-Gravenhage", to: Antwerpen, points: 14}
  - {from: "'s-Gravenhage", to: Arnhem, points: 14}
  - {from: "'s-Gravenhage", to: Liège, points: 18}
  - {from: "'s-Gravenhage", to: Lingen, points: 26}
  - {from: "'s-Gravenhage", to: Waddeneilanden, points: 20}
  - {from: "'s-Hertogenbosch", to: Arnhem, points: 10}
  - {from: "'s-Hertogenbosch", to: Leeuwarden, points: 24}
  - {from: Aarschot, to: Lelystad, points: 24}
  - {from: Amsterdam, to: Antwerpen, points: 19}
  - {from: Amsterdam, to: Enschede, points: 15}
  - {from: Amsterdam, to: Groningen, points: 21}
  - {from: Amsterdam, to: Maastricht, points: 20}
  - {from: Amsterdam, to: Nijmegen, points: 13}
  - {from: Amsterdam, to: Rotterdam, points: 10}
  - {from: Antwerpen, to: Emmen, points: 33}
  - {from: Antwerpen, to: Leeuwarden, points: 32}
  - {from: Antwerpen, to: Nijmegen, points: 21}
  - {from: Antwerpen, to: Rotterdam, points: 13}
  - {from: Breda, to: Eindhoven, points: 7}
  - {from: Breda, to: Groningen, points: 31}
  - {from: Breda, to: Haarlem, points: 12}
  - {from: Den Helder, to: Liège, points: 29}
  - {from: Den Helder, to: Rotterdam, points: 14}
  - {from: Duisburg, to: Liège, points: 12}
  - {from: Duisburg, to: Lingen, points: 14}
  - {from: Duisburg, to: Rotterdam, points: 23}
  - {from: Duisburg, to: Waddeneilanden, points: 31}
  - {from: Eindhoven, to: Enschede, points: 15}
  - {from: Eindhoven, to: Sneek, points: 26}
  - {from: Emden, to: Utrecht, points: 22}
  - {from: Emden, to: Waddeneilanden, points: 16}
  - {from: Emmen, to: Lelystad, points: 13}
  - {from: Enschede, to: Groningen, points: 14}
  - {from: Groningen, to: Middelburg, points: 34}
  - {from: Haarlem, to: Leeuwarden, points: 15}
  - {from: Haarlem, to: Zwolle, points: 14}
  - {from: Hasselt, to: Utrecht, points: 22}
  - {from: Maastricht, to: Zwolle, points: 18}
  - {from: Middelburg, to: Roermond, points: 21}
  - {from: Middelburg, to: Utrecht, points: 19}
  - {from: Rotterdam, to: Turnhout, points: 12}
  - {from: Rotterdam, to: Zwolle, points: 17}
  - {from: Sneek, to: Utrecht, points: 16}

checks:
  box-tickets: check that the number of tickets is 44
