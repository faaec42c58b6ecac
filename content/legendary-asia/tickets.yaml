# yaml-language-server: $schema=../../schemas/tickets.schema.json
tickets:
  - {from: Agra, to: Samarkand, points: 6}
  - {from: Ankara, to: Colombo, points: 18, tags: [long]}
  - {from: Ankara, to: Moscow, points: 7}
  - {from: Astrakhan, to: Hanoi, points: 18, tags: [long]}
  - {from: Astrakhan, to: Karachi, points: 10}
  - {from: Astrakhan, to: Omsk, points: 6}
  - {from: Baghdad, to: Omsk, points: 10}
  - {from: Bangkok, to: Lhasa, points: 7}
  - {from: Bombay, to: Rawalpindi, points: 5}
  - {from: Bombay, to: Xi'an, points: 9}
  - {from: Calcutta, to: Kathmandu, points: 5}
  - {from: Calcutta, to: Moscow, points: 16, tags: [long]}
  - {from: Chita, to: Shanghai, points: 8}
  - {from: Colombo, to: Rangoon, points: 7}
  - {from: Dihua, to: Irkutsk, points: 6}
  - {from: Dihua, to: Mandalay, points: 10}
  - {from: Dihua, to: Seoul, points: 9}
  - {from: Hanoi, to: Seoul, points: 9}
  - {from: Irkutsk, to: Khabarovsk, points: 7}
  - {from: Irkutsk, to: Perm, points: 9}
  - {from: Karachi, to: Khabarovsk, points: 17, tags: [long]}
  - {from: Kathmandu, to: Tehran, points: 11}
  - {from: Kobe, to: Macau, points: 7}
  - {from: Kobe, to: Omsk, points: 16, tags: [long]}
  - {from: Krasnoyarsk, to: Peking, points: 9}
  - {from: Krasnoyarsk, to: Samarkand, points: 8}
  - {from: Krasnoyarsk, to: Singapore, points: 17, tags: [long]}
  - {from: Lhasa, to: Vladivostok, points: 12}
  - {from: Macau, to: Singapore, points: 6}
  - {from: Mecca, to: Moscow, points: 10}
  - {from: Mecca, to: Samarkand, points: 8}
  - {from: Peking, to: Saigon, points: 9}
  - {from: Perm, to: Tehran, points: 6}
  - {from: Shiraz, to: Tbilisi, points: 7}
  - {from: Taipei, to: Xi'an, points: 5}
  - {from: Ulan Bator, to: Vladivostok, points: 9}

checks:
  box-tickets: check that the number of tickets is 36
  box-long-tickets: check that the number of long tickets is 6
