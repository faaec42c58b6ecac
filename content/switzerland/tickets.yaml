# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Basel, to: Bern, points: 5}
  - {from: Basel, to: Brig, points: 10}
  - {from: Basel, to: Genève, points: 13}
  - {from: Basel, to: St. Gallen, points: 8}
  - {from: Basel, to: Zürich, points: 4}
  - {from: Bern, to: Chur, points: 10}
  - {from: Bern, to: Genève, points: 8}
  - {from: Bern, to: La Chaux-de-Fonds, points: 3}
  - {from: Bern, to: Lugano, points: 12}
  - {from: Bern, to: Schwyz, points: 5}
  - {from: Bern, to: Zürich, points: 6}
  - {from: Brusio, to: St. Gallen, points: 9}
  - {from: Brusio, to: Zürich, points: 11}
  - {from: Chur, to: Lugano, points: 10}
  - {from: Fribourg, to: Luzern, points: 5}
  - {from: Genève, to: Sion, points: 10}
  - {from: Genève, to: Zürich, points: 14}
  - {from: Interlaken, to: Lausanne, points: 7}
  - {from: Interlaken, to: Winterthur, points: 7}
  - {from: Kreuzlingen, to: Zürich, points: 3}
  - {from: La Chaux-de-Fonds, to: Luzern, points: 7}
  - {from: La Chaux-de-Fonds, to: Zürich, points: 8}
  - {from: Lausanne, to: Luzern, points: 8}
  - {from: Lausanne, to: St. Gallen, points: 13}
  - {from: Lugano, to: Zürich, points: 9}
  - {from: Luzern, to: Vaduz, points: 6}
  - {from: Luzern, to: Zürich, points: 2}
  - {from: Martigny, to: Schaffhausen, points: 15}
  - {from: Neuchâtel, to: Winterthur, points: 9}
  - {from: Olten, to: Schaffhausen, points: 5}
  - {from: Schaffhausen, to: St. Gallen, points: 4}
  - {from: Schaffhausen, to: Zug, points: 3}
  - {from: Schwyz, to: Winterthur, points: 3}
  - {from: Vaduz, to: Zürich, points: 6}

  # A choice of countries
  - {from: Bern, to: {Deutschland: 6, France: 5, Italia: 8, Österreich: 11}}
  - {from: Chur, to: {Deutschland: 6, France: 12, Italia: 5, Österreich: 3}}
  - {from: Lugano, to: {Deutschland: 12, France: 14, Italia: 2, Österreich: 13}}
  - {from: Zürich, to: {Deutschland: 3, France: 7, Italia: 11, Österreich: 7}}
  - {from: Deutschland, to: {France: 5, Italia: 13, Österreich: 5}, copies: 2}
  - {from: France, to: {Deutschland: 5, Italia: 11, Österreich: 14}, copies: 2}
  - {from: Italia, to: {Deutschland: 13, France: 11, Österreich: 6}, copies: 2}
  - {from: Österreich, to: {Deutschland: 5, France: 14, Italia: 6}, copies: 2}

checks:
  box-tickets: check that the number of tickets is 46
