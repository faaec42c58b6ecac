# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Amsterdam, to: Pamplona, points: 7}
  - {from: Amsterdam, to: Wilno, points: 12}
  - {from: Angora, to: Athina, points: 5}
  - {from: Angora, to: Kharkov, points: 10}
  - {from: Athina, to: Edinburgh, points: 21, tags: [long]}
  - {from: Athina, to: Wilno, points: 11}
  - {from: Barcelona, to: Bruxelles, points: 8}
  - {from: Barcelona, to: Munchen, points: 8}
  - {from: Berlin, to: Bucuresti, points: 8}
  - {from: Berlin, to: London, points: 7}
  - {from: Berlin, to: Moskva, points: 12}
  - {from: Berlin, to: Roma, points: 9}
  - {from: Brest, to: Marseille, points: 7}
  - {from: Brest, to: Petrograd, points: 20, tags: [long]}
  - {from: Brest, to: Venezia, points: 8}
  - {from: Brindisi, to: Zagrab, points: 6}
  - {from: Brindisi, to: Zurich, points: 6}
  - {from: Bruxelles, to: Danzig, points: 9}
  - {from: Bucuresti, to: Riga, points: 10}
  - {from: Budapest, to: Sofia, points: 5}
  - {from: Budapest, to: Zurich, points: 6}
  - {from: Cadiz, to: Stockholm, points: 21, tags: [long]}
  - {from: Constantinople, to: Palermo, points: 8}
  - {from: Constantinople, to: Venezia, points: 10}
  - {from: Danzig, to: Lisboa, points: 20, tags: [long]}
  - {from: Dieppe, to: Madrid, points: 8}
  - {from: Edinburgh, to: Paris, points: 7}
  - {from: Erzurum, to: Kobenhavn, points: 21, tags: [long]}
  - {from: Erzurum, to: Rostov, points: 5}
  - {from: Essen, to: Kyiv, points: 10}
  - {from: Essen, to: Marseille, points: 8}
  - {from: Frankfurt, to: Kobenhavn, points: 5}
  - {from: Frankfurt, to: Smolensk, points: 13}
  - {from: Kyiv, to: Petrograd, points: 6}
  - {from: Kyiv, to: Sochi, points: 8}
  - {from: London, to: Wien, points: 10}
  - {from: Madrid, to: Zurich, points: 8}
  - {from: Moskva, to: Palermo, points: 20, tags: [long]}
  - {from: Paris, to: Wien, points: 8}
  - {from: Paris, to: Zagrab, points: 7}
  - {from: Roma, to: Smyrna, points: 8}
  - {from: Rostov, to: Smolensk, points: 8}
  - {from: Sarajevo, to: Sevastopol, points: 8}
  - {from: Smolensk, to: Warszawa, points: 6}
  - {from: Smyrna, to: Sofia, points: 5}
  - {from: Stockholm, to: Wien, points: 11}

checks:
  box-tickets: check that the number of tickets is 46
  box-long-tickets: check that the number of long tickets is 6
