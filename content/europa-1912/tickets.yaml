# yaml-language-server: $schema=../../schemas/tickets.schema.json
# The Mega deck: the 46 tickets of Europe, and 55 more. Paris to Roma is printed with 10 for a path of 7.
add:
  # Those of the Expanded game
  - {from: Amsterdam, to: Venezia, points: 6}
  - {from: Bruxelles, to: Stockholm, points: 10}
  - {from: Bucuresti, to: Erzurum, points: 7}
  - {from: Budapest, to: Danzig, points: 7}
  - {from: Budapest, to: Warszawa, points: 5}
  - {from: Cadiz, to: Frankfurt, points: 13}
  - {from: Cadiz, to: Lisboa, points: 2}
  - {from: Dieppe, to: Kobenhavn, points: 9}
  - {from: Dieppe, to: Marseille, points: 5}
  - {from: Edinburgh, to: Essen, points: 9}
  - {from: Kharkov, to: Riga, points: 10}
  - {from: Kyiv, to: Sofia, points: 6}
  - {from: Munchen, to: Petrograd, points: 14}
  - {from: Munchen, to: Sarajevo, points: 7}
  - {from: Palermo, to: Pamplona, points: 12}
  - {from: Sevastopol, to: Warszawa, points: 12}
  - {from: Smyrna, to: Sochi, points: 9}
  - {from: Stockholm, to: Wilno, points: 12}
  - {from: Venezia, to: Warszawa, points: 8}

  # Others
  - {from: Angora, to: Berlin, points: 13}
  - {from: Angora, to: London, points: 20}
  - {from: Angora, to: Madrid, points: 21}
  - {from: Angora, to: Moskva, points: 14}
  - {from: Angora, to: Paris, points: 17}
  - {from: Angora, to: Roma, points: 11}
  - {from: Angora, to: Wien, points: 10}
  - {from: Athina, to: Berlin, points: 11}
  - {from: Athina, to: London, points: 16}
  - {from: Athina, to: Madrid, points: 16}
  - {from: Athina, to: Moskva, points: 14}
  - {from: Athina, to: Paris, points: 13}
  - {from: Athina, to: Roma, points: 6}
  - {from: Athina, to: Wien, points: 8}
  - {from: Berlin, to: Madrid, points: 13}
  - {from: Berlin, to: Paris, points: 7}
  - {from: Berlin, to: Wien, points: 3}
  - {from: London, to: Madrid, points: 10}
  - {from: London, to: Moskva, points: 19}
  - {from: London, to: Paris, points: 3}
  - {from: London, to: Roma, points: 10}
  - {from: Madrid, to: Moskva, points: 25}
  - {from: Madrid, to: Paris, points: 7}
  - {from: Madrid, to: Roma, points: 10}
  - {from: Madrid, to: Wien, points: 13}
  - {from: Moskva, to: Paris, points: 18}
  - {from: Moskva, to: Roma, points: 17}
  - {from: Moskva, to: Wien, points: 12}
  - {from: Paris, to: Roma, points: 10}    # allow: ticket-points
  - {from: Roma, to: Wien, points: 6}

  # Long tickets
  - {from: Amsterdam, to: Rostov, points: 19, tags: [long]}
  - {from: Angora, to: Essen, points: 16, tags: [long]}
  - {from: Brindisi, to: Riga, points: 17, tags: [long]}
  - {from: Kyiv, to: Pamplona, points: 18, tags: [long]}
  - {from: London, to: Sochi, points: 20, tags: [long]}
  - {from: Paris, to: Sevastopol, points: 17, tags: [long]}

checks:
  box-tickets: check that the number of tickets is 101
  box-long-tickets: check that the number of long tickets is 12
