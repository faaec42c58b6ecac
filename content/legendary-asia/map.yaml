# yaml-language-server: $schema=../../schemas/map.schema.json
# Places are from GeoNames (CC BY 4.0), or estimated, and for drawing only. Shifts follow the published board.
cities:
  - {name: Agra, lat: 27.18, lon: 78.02, shift: [-0.9, 0.3]}
  - {name: Ankara, lat: 39.92, lon: 32.85, shift: [1.8, 1.7]}
  - {name: Astrakhan, lat: 46.35, lon: 48.04, shift: [-0.4, 0.7]}
  - {name: Baghdad, lat: 33.34, lon: 44.40, shift: [1.2, 0.7]}
  - {name: Bangkok, lat: 13.75, lon: 100.50, shift: [-0.3, -1.2]}
  - {name: Bombay, lat: 19.07, lon: 72.88, shift: [0.7, -0.6]}
  - {name: Calcutta, lat: 22.56, lon: 88.36, shift: [-1.2, 1]}
  - {name: Chita, lat: 52.04, lon: 113.49, shift: [0.1, 0.1]}
  - {name: Colombo, lat: 6.94, lon: 79.85, shift: [0.9, -3.7]}
  - {name: Dihua, lat: 43.80, lon: 87.60, shift: [0.6, 0.6]}
  - {name: Hanoi, lat: 21.02, lon: 105.84, shift: [0.2, 1.7]}
  - {name: Irkutsk, lat: 52.30, lon: 104.29, shift: [-1.6, 1.1]}
  - {name: Karachi, lat: 24.86, lon: 67.01, shift: [-0.6, 1.3]}
  - {name: Kathmandu, lat: 27.70, lon: 85.32, shift: [0.3, 0.8]}
  - {name: Khabarovsk, lat: 48.46, lon: 135.10, shift: [0.8, 1.9]}
  - {name: Kobe, lat: 34.69, lon: 135.18, shift: [3.9, 0.5]}
  - {name: Krasnoyarsk, lat: 56.04, lon: 92.93, shift: [-5.6, -2]}
  - {name: Lhasa, lat: 29.65, lon: 91.10, shift: [0.5, 2.3]}
  - {name: Macau, lat: 22.20, lon: 113.55, shift: [-1.2, -0.8]}
  - {name: Mandalay, lat: 21.97, lon: 96.08, shift: [-0.6, 0.6]}
  - {name: Mecca, lat: 21.43, lon: 39.83, shift: [0.2, 0.6]}
  - {name: Moscow, lat: 55.75, lon: 37.62, shift: [2, -0.9]}
  - {name: Omsk, lat: 54.99, lon: 73.37, shift: [-1.8, -0.5]}
  - {name: Peking, lat: 39.91, lon: 116.40}
  - {name: Perm, lat: 58.01, lon: 56.25, shift: [-0.4, -3.1]}
  - {name: Rangoon, lat: 16.81, lon: 96.16, shift: [-0.9, -0.8]}
  - {name: Rawalpindi, lat: 33.60, lon: 73.05, shift: [-0.1, 0.1]}
  - {name: Saigon, lat: 10.82, lon: 106.63, shift: [-1.3, -2.1]}
  - {name: Samarkand, lat: 39.65, lon: 66.96, shift: [0.5, 1.6]}
  - {name: Seoul, lat: 37.57, lon: 126.98, shift: [0.9, -2.2]}
  - {name: Shanghai, lat: 31.22, lon: 121.46, shift: [-0.3, 0.5]}
  - {name: Shiraz, lat: 29.61, lon: 52.53, shift: [4.1, -0.4]}
  - {name: Singapore, lat: 1.29, lon: 103.85, shift: [-1.3, -2.7]}
  - {name: Taipei, lat: 25.05, lon: 121.53, shift: [0.7, -0.9]}
  - {name: Tbilisi, lat: 41.69, lon: 44.83, shift: [-0.2, 1.4]}
  - {name: Tehran, lat: 35.69, lon: 51.42, shift: [0.4, 1.5]}
  - {name: Ulan Bator, lat: 47.91, lon: 106.88, shift: [-1.4, -0.3]}
  - {name: Vladivostok, lat: 43.11, lon: 131.87, shift: [1.1, 0.1]}
  - {name: Xi'an, lat: 34.26, lon: 108.93, shift: [-1.6, 0.6]}

routes:
  - {from: Agra, to: Bombay, length: 2, color: orange}
  - {from: Agra, to: Calcutta, length: 2, color: gray}
  - {from: Agra, to: Karachi, length: 2, color: red}
  - {from: Agra, to: Kathmandu, length: 2, color: purple, tags: [mountain], numbers: {crossings: 1}}
  - {from: Agra, to: Rawalpindi, length: 2, color: green, tags: [mountain], numbers: {crossings: 1}}
  - {from: Ankara, to: Baghdad, length: 3, color: [purple, white]}
  - {from: Ankara, to: Tbilisi, length: 2, color: yellow, tags: [mountain], numbers: {crossings: 1}}
  - {from: Astrakhan, to: Moscow, length: 3, color: [green, orange]}
  - {from: Astrakhan, to: Perm, length: 3, color: blue}
  - {from: Astrakhan, to: Samarkand, length: 5, color: purple, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Astrakhan, to: Tbilisi, length: 1, color: [black, white]}
  - {from: Astrakhan, to: Tehran, length: 3, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Baghdad, to: Mecca, length: 3, color: [green, red]}
  - {from: Baghdad, to: Tehran, length: 1, color: [blue, yellow]}
  - {from: Bangkok, to: Hanoi, length: 2, color: white, tags: [mountain], numbers: {crossings: 1}}
  - {from: Bangkok, to: Rangoon, length: 1, color: [green, orange]}
  - {from: Bangkok, to: Saigon, length: 1, color: [purple, red]}
  - {from: Bangkok, to: Singapore, length: 3, color: [black, blue]}
  - {from: Bombay, to: Calcutta, length: 3, color: [purple, yellow]}
  - {from: Bombay, to: Colombo, length: 4, color: [black, red], tags: [ferry], numbers: {locomotives: 1}}
  - {from: Bombay, to: Karachi, length: 2, color: [gray, gray]}
  - {from: Calcutta, to: Colombo, length: 5, color: green, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Calcutta, to: Mandalay, length: 1, color: [gray, gray]}
  - {from: Calcutta, to: Rangoon, length: 2, color: [black, blue]}
  - {from: Chita, to: Irkutsk, length: 2, color: gray, parallel: true}
  - {from: Chita, to: Irkutsk, length: 2, color: white, tags: [mountain], numbers: {crossings: 1}, parallel: true}
  - {from: Chita, to: Khabarovsk, length: 5, color: red}
  - {from: Chita, to: Ulan Bator, length: 2, color: purple}
  - {from: Dihua, to: Krasnoyarsk, length: 3, color: black}
  - {from: Dihua, to: Omsk, length: 5, color: orange}
  - {from: Dihua, to: Peking, length: 6, color: gray}
  - {from: Dihua, to: Samarkand, length: 5, color: [gray, gray]}
  - {from: Dihua, to: Xi'an, length: 5, color: yellow}
  - {from: Hanoi, to: Macau, length: 1, color: [gray, gray]}
  - {from: Hanoi, to: Mandalay, length: 2, color: red, tags: [mountain], numbers: {crossings: 2}}
  - {from: Hanoi, to: Saigon, length: 3, color: [orange, yellow]}
  - {from: Irkutsk, to: Krasnoyarsk, length: 3, color: blue, tags: [mountain], numbers: {crossings: 1}, parallel: true}
  - {from: Irkutsk, to: Krasnoyarsk, length: 3, color: gray, parallel: true}
  - {from: Irkutsk, to: Ulan Bator, length: 2, color: yellow, tags: [mountain], numbers: {crossings: 2}}
  - {from: Karachi, to: Rawalpindi, length: 2, color: black, tags: [mountain], numbers: {crossings: 1}}
  - {from: Karachi, to: Samarkand, length: 4, color: white, tags: [mountain], numbers: {crossings: 1}}
  - {from: Karachi, to: Shiraz, length: 2, color: [blue, purple], tags: [mountain], numbers: {crossings: 2}}
  - {from: Kathmandu, to: Mandalay, length: 2, color: orange, tags: [mountain], numbers: {crossings: 2}}
  - {from: Kathmandu, to: Rawalpindi, length: 3, color: yellow, tags: [mountain], numbers: {crossings: 1}}
  - {from: Khabarovsk, to: Peking, length: 5, color: black}
  - {from: Khabarovsk, to: Vladivostok, length: 2, color: gray, parallel: true}
  - {from: Khabarovsk, to: Vladivostok, length: 2, color: gray, tags: [mountain], numbers: {crossings: 1},
     parallel: true}
  - {from: Kobe, to: Seoul, length: 2, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Kobe, to: Shanghai, length: 4, color: orange, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Kobe, to: Taipei, length: 5, color: [blue, white], tags: [ferry], numbers: {locomotives: 1}}
  - {from: Krasnoyarsk, to: Omsk, length: 3, color: gray, parallel: true}
  - {from: Krasnoyarsk, to: Omsk, length: 3, color: purple, tags: [mountain], numbers: {crossings: 1}, parallel: true}
  - {from: Lhasa, to: Mandalay, length: 2, color: black, tags: [mountain], numbers: {crossings: 2}}
  - {from: Lhasa, to: Xi'an, length: 4, color: blue, tags: [mountain], numbers: {crossings: 1}}
  - {from: Macau, to: Shanghai, length: 3, color: gray}
  - {from: Macau, to: Taipei, length: 2, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Macau, to: Xi'an, length: 3, color: [green, white]}
  - {from: Mandalay, to: Rangoon, length: 1, color: gray, tags: [mountain], numbers: {crossings: 1}}
  - {from: Mandalay, to: Xi'an, length: 4, color: purple, tags: [mountain], numbers: {crossings: 1}}
  - {from: Mecca, to: Shiraz, length: 4, color: yellow, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Moscow, to: Perm, length: 3, color: gray, parallel: true}
  - {from: Moscow, to: Perm, length: 3, color: red, tags: [mountain], numbers: {crossings: 1}, parallel: true}
  - {from: Omsk, to: Perm, length: 3, color: gray, parallel: true}
  - {from: Omsk, to: Perm, length: 3, color: white, tags: [mountain], numbers: {crossings: 1}, parallel: true}
  - {from: Omsk, to: Samarkand, length: 4, color: green, tags: [mountain], numbers: {crossings: 1}}
  - {from: Peking, to: Seoul, length: 3, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Peking, to: Shanghai, length: 2, color: [green, yellow]}
  - {from: Peking, to: Ulan Bator, length: 3, color: [orange, red], tags: [mountain], numbers: {crossings: 1}}
  - {from: Peking, to: Xi'an, length: 2, color: [gray, gray]}
  - {from: Rawalpindi, to: Samarkand, length: 2, color: blue, tags: [mountain], numbers: {crossings: 1}}
  - {from: Saigon, to: Singapore, length: 2, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Samarkand, to: Tehran, length: 3, color: black, tags: [mountain], numbers: {crossings: 1}}
  - {from: Seoul, to: Vladivostok, length: 2, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Shanghai, to: Taipei, length: 2, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Shiraz, to: Tehran, length: 2, color: [green, white], tags: [mountain], numbers: {crossings: 2}}
  - {from: Tbilisi, to: Tehran, length: 2, color: [orange, red], tags: [mountain], numbers: {crossings: 1}}

checks:
  box-cities: check that the number of cities is 39
  box-routes: check that the number of routes is 100
  box-ferries: check that the number of ferry routes is 15
  box-mountains: check that the number of mountain routes is 31
  box-spaces: check that the total length of routes is 268
