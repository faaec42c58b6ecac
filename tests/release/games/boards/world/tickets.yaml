# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Al-Qahira, to: Caracas, points: 13}
  - {from: Al-Qahira, to: Marseille, points: 5}
  - {from: Al-Qahira, to: Sydney, points: 19}
  - {from: Athina, to: Caracas, points: 12}
  - {from: Athina, to: Manila, points: 14}
  - {from: Bangkok, to: Tokyo, points: 6}
  - {from: Beijing, to: Hamburg, points: 13}
  - {from: Beijing, to: Marseille, points: 14}
  - {from: Beijing, to: Mexico, points: 13}
  - {from: Beijing, to: Mumbai, points: 6}
  - {from: Buenos Aires, to: Manila, points: 17}
  - {from: Buenos Aires, to: Marseille, points: 18}
  - {from: Buenos Aires, to: Miami, points: 9}
  - {from: Buenos Aires, to: Sydney, points: 13}
  - {from: Cape Town, to: Jakarta, points: 13}
  - {from: Cape Town, to: New York, points: 19}
  - {from: Casablanca, to: Honolulu, points: 16}
  - {from: Casablanca, to: Yakutsk, points: 16}
  - {from: Christchurch, to: Marseille, points: 23}
  - {from: Dar Es Salaam, to: Hamburg, points: 8}
  - {from: Dar Es Salaam, to: Los Angeles, points: 17}
  - {from: Dar Es Salaam, to: Rio de Janeiro, points: 11}
  - {from: Dar Es Salaam, to: Tokyo, points: 15}
  - {from: Darwin, to: Novosibirsk, points: 13}
  - {from: Djibouti, to: Lahore, points: 7}
  - {from: Edinburgh, to: Hong Kong, points: 17}
  - {from: Edinburgh, to: Luanda, points: 10}
  - {from: Edinburgh, to: Sydney, points: 25}
  - {from: Edinburgh, to: Tokyo, points: 22}
  - {from: Edinburgh, to: Vancouver, points: 13}
  - {from: Hamburg, to: Los Angeles, points: 14}
  - {from: Hamburg, to: Rio de Janeiro, points: 18}
  - {from: Hong Kong, to: Jakarta, points: 5}
  - {from: Hong Kong, to: Lagos, points: 14}
  - {from: Hong Kong, to: Moskva, points: 13}
  - {from: Jakarta, to: Lima, points: 14}
  - {from: Jakarta, to: Los Angeles, points: 11}
  - {from: Jakarta, to: Marseille, points: 18}
  - {from: Jakarta, to: Sydney, points: 7}
  - {from: Lagos, to: Tehran, points: 10}
  - {from: Los Angeles, to: Rio de Janeiro, points: 15}
  - {from: Marseille, to: New York, points: 10}
  - {from: Mexico, to: Mumbai, points: 15}
  - {from: Mexico, to: New York, points: 11}
  - {from: Miami, to: Moskva, points: 13}
  - {from: Miami, to: Vancouver, points: 9}
  - {from: Moskva, to: Petropavlovsk, points: 15}
  - {from: Moskva, to: Toamasina, points: 11}
  - {from: Mumbai, to: New York, points: 19}
  - {from: Mumbai, to: Reykjavik, points: 13}
  - {from: New York, to: Sydney, points: 17}
  - {from: New York, to: Tokyo, points: 15}
  - {from: Perth, to: Rio de Janeiro, points: 17}
  - {from: Perth, to: Winnipeg, points: 14}
  - {from: Rio de Janeiro, to: Tokyo, points: 20}
  - {from: Rio de Janeiro, to: Valparaiso, points: 6}
  - {from: Sydney, to: Tokyo, points: 11}

tours:
  - {cities: [Anchorage, Cambridge Bay, Reykjavik, Murmansk, Tiksi], points: 34, reduced: 23, penalty: 40}
  - {cities: [Anchorage, Vancouver, Winnipeg, Cambridge Bay], points: 18, reduced: 12, penalty: 24}
  - {cities: [Casablanca, Al-Qahira, Tehran], points: 9, reduced: 6, penalty: 15}
  - {cities: [Lagos, Luanda, Dar Es Salaam, Djibouti], points: 9, reduced: 6, penalty: 15}
  - {cities: [Manila, Honolulu, Port Moresby, Darwin], points: 13, reduced: 9, penalty: 19}
  - {cities: [Mexico, Caracas, Lima, Valparaiso], points: 15, reduced: 10, penalty: 21}
  - {cities: [Murmansk, Tiksi, Novosibirsk, Yakutsk, Petropavlovsk], points: 30, reduced: 20, penalty: 36}
  - {cities: [Tehran, Lahore, Mumbai, Bangkok], points: 13, reduced: 9, penalty: 19}

checks:
  box-tickets: check that the number of simple tickets is 57
  box-tours: check that the number of tour tickets is 8
