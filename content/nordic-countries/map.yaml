# yaml-language-server: $schema=../../schemas/map.schema.json
# Places are from GeoNames (CC BY 4.0), or estimated, and for drawing only. Shifts follow the published board.
cities:
  - {name: Ålborg, lat: 57.05, lon: 9.92, shift: [-0.7, -0.2]}
  - {name: Åndalsnes, lat: 62.57, lon: 7.69, shift: [1.5, 0.5]}
  - {name: Århus, lat: 56.16, lon: 10.21, shift: [-0.8, -0.6]}
  - {name: Bergen, lat: 60.39, lon: 5.32, shift: [-0.5, 0.6]}
  - {name: Boden, lat: 65.83, lon: 21.69, shift: [0.6, 0.4]}
  - {name: Göteborg, lat: 57.71, lon: 11.97, shift: [-0.1, -0.2]}
  - {name: Helsinki, lat: 60.17, lon: 24.94, shift: [0, -0.1]}
  - {name: Honningsvåg, lat: 70.98, lon: 25.97, shift: [-0.3, -0.8]}
  - {name: Imatra, lat: 61.17, lon: 28.75, shift: [0.6, 0.4]}
  - {name: Kajaani, lat: 64.23, lon: 27.73, shift: [0.7, 0.5]}
  - {name: Karlskrona, lat: 56.16, lon: 15.59, shift: [0.1, -1]}
  - {name: Kirkenes, lat: 69.73, lon: 30.05, shift: [-2.5, -0.6]}
  - {name: Kiruna, lat: 67.86, lon: 20.23, shift: [-0.9, -0.1]}
  - {name: København, lat: 55.68, lon: 12.57, shift: [-1, -0.6]}
  - {name: Kristiansand, lat: 58.15, lon: 8.00, shift: [-0.1, 0.2]}
  - {name: Kuopio, lat: 62.89, lon: 27.68, shift: [0.7, 0.3]}
  - {name: Lahti, lat: 60.98, lon: 25.66, shift: [0.3, 0.2]}
  - {name: Lieksa, lat: 63.32, lon: 30.02, shift: [-0.2, 0.6]}
  - {name: Lillehammer, lat: 61.12, lon: 10.47, shift: [0, 0.3]}
  - {name: Mo I Rana, lat: 66.31, lon: 14.14, shift: [0.8, 0.2]}
  - {name: Murmansk, lat: 68.97, lon: 33.10, shift: [-1.3, -0.2]}
  - {name: Narvik, lat: 68.44, lon: 17.43, shift: [0.3, -0.1]}
  - {name: Norrköping, lat: 58.59, lon: 16.18, shift: [0.9, -0.6]}
  - {name: Örebro, lat: 59.27, lon: 15.21, shift: [-0.8, 0.2]}
  - {name: Oslo, lat: 59.91, lon: 10.75, shift: [-0.1, -0.3]}
  - {name: Östersund, lat: 63.18, lon: 14.64, shift: [0.4, 0.2]}
  - {name: Oulu, lat: 65.01, lon: 25.47, shift: [-0.5, 0.1]}
  - {name: Rovaniemi, lat: 66.50, lon: 25.69, shift: [-0.2, 0.3]}
  - {name: Stavanger, lat: 58.97, lon: 5.73, shift: [-0.9, 0.3]}
  - {name: Stockholm, lat: 59.33, lon: 18.07, shift: [0.3, -0.1]}
  - {name: Sundsvall, lat: 62.39, lon: 17.31, shift: [0.3, 0.1]}
  - {name: Tallinn, lat: 59.44, lon: 24.75, shift: [-0.3, -0.6]}
  - {name: Tampere, lat: 61.50, lon: 23.79, shift: [0.1, 0.1]}
  - {name: Tornio, lat: 65.85, lon: 24.15, shift: [0.2, 0.2]}
  - {name: Tromsø, lat: 69.65, lon: 18.96, shift: [1.1, -0.4]}
  - {name: Trondheim, lat: 63.43, lon: 10.40, shift: [1.2, 0]}
  - {name: Turku, lat: 60.45, lon: 22.27, shift: [0.6, 0.2]}
  - {name: Umeå, lat: 63.83, lon: 20.26, shift: [0.7, 0.4]}
  - {name: Vaasa, lat: 63.10, lon: 21.62, shift: [0.3, 0.2]}

routes:
  - {from: Ålborg, to: Århus, length: 1, color: purple}
  - {from: Ålborg, to: Göteborg, length: 2, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Ålborg, to: Kristiansand, length: 2, color: red, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Ålborg, to: Oslo, length: 3, color: white, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Åndalsnes, to: Bergen, length: 5, color: black, tags: [ferry], numbers: {locomotives: 2}}
  - {from: Åndalsnes, to: Lillehammer, length: 2, color: yellow, tags: [tunnel]}
  - {from: Åndalsnes, to: Trondheim, length: 2, color: white, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Århus, to: København, length: 1, color: gray, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Bergen, to: Oslo, length: 4, color: [blue, red], tags: [tunnel]}
  - {from: Bergen, to: Stavanger, length: 2, color: purple, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Boden, to: Kiruna, length: 3, color: [black, orange]}
  - {from: Boden, to: Tornio, length: 1, color: green}
  - {from: Boden, to: Umeå, length: 3, color: [red, white]}
  - {from: Göteborg, to: København, length: 2, color: black, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Göteborg, to: Norrköping, length: 3, color: gray}
  - {from: Göteborg, to: Örebro, length: 2, color: blue}
  - {from: Göteborg, to: Oslo, length: 2, color: orange}
  - {from: Helsinki, to: Imatra, length: 3, color: red}
  - {from: Helsinki, to: Lahti, length: 1, color: black}
  - {from: Helsinki, to: Stockholm, length: 4, color: gray, tags: [ferry], numbers: {locomotives: 2}, parallel: true}
  - {from: Helsinki, to: Stockholm, length: 4, color: yellow, tags: [ferry], numbers: {locomotives: 1}, parallel: true}
  - {from: Helsinki, to: Tallinn, length: 2, color: purple, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Helsinki, to: Tampere, length: 1, color: orange}
  - {from: Helsinki, to: Turku, length: 1, color: white}
  - {from: Honningsvåg, to: Kirkenes, length: 2, color: green, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Honningsvåg, to: Tromsø, length: 4, color: purple, tags: [ferry], numbers: {locomotives: 2}}
  - {from: Imatra, to: Kuopio, length: 2, color: purple}
  - {from: Imatra, to: Lahti, length: 2, color: yellow}
  - {from: Kajaani, to: Kuopio, length: 2, color: green}
  - {from: Kajaani, to: Lieksa, length: 1, color: blue}
  - {from: Kajaani, to: Oulu, length: 2, color: yellow}
  - {from: Karlskrona, to: København, length: 2, color: [blue, green], tags: [ferry], numbers: {locomotives: 1}}
  - {from: Karlskrona, to: Norrköping, length: 3, color: [white, yellow]}
  - {from: Kirkenes, to: Murmansk, length: 3, color: white, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Kirkenes, to: Rovaniemi, length: 5, color: blue}
  - {from: Kiruna, to: Narvik, length: 1, color: [purple, white], tags: [tunnel]}
  - {from: Kristiansand, to: Oslo, length: 2, color: black}
  - {from: Kristiansand, to: Stavanger, length: 2, color: green, tags: [tunnel], parallel: true}
  - {from: Kristiansand, to: Stavanger, length: 3, color: orange, tags: [ferry], numbers: {locomotives: 1},
     parallel: true}
  - {from: Kuopio, to: Lahti, length: 3, color: white}
  - {from: Kuopio, to: Lieksa, length: 1, color: black}
  - {from: Kuopio, to: Oulu, length: 3, color: gray}
  - {from: Kuopio, to: Vaasa, length: 4, color: gray}
  - {from: Lahti, to: Tampere, length: 1, color: blue}
  - {from: Lieksa, to: Murmansk, length: 9, color: gray}
  - {from: Lillehammer, to: Oslo, length: 2, color: purple, tags: [tunnel]}
  - {from: Lillehammer, to: Trondheim, length: 3, color: orange, tags: [tunnel]}
  - {from: Mo I Rana, to: Narvik, length: 4, color: orange, tags: [ferry], numbers: {locomotives: 2}}
  - {from: Mo I Rana, to: Trondheim, length: 5, color: green, tags: [tunnel], parallel: true}
  - {from: Mo I Rana, to: Trondheim, length: 6, color: red, tags: [ferry], numbers: {locomotives: 2}, parallel: true}
  - {from: Narvik, to: Tromsø, length: 3, color: yellow, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Norrköping, to: Örebro, length: 2, color: gray}
  - {from: Norrköping, to: Stockholm, length: 1, color: [orange, red]}
  - {from: Örebro, to: Oslo, length: 2, color: [green, yellow]}
  - {from: Örebro, to: Stockholm, length: 2, color: [black, purple]}
  - {from: Örebro, to: Sundsvall, length: 4, color: orange}
  - {from: Östersund, to: Sundsvall, length: 2, color: green}
  - {from: Östersund, to: Trondheim, length: 2, color: black, tags: [tunnel]}
  - {from: Oulu, to: Rovaniemi, length: 2, color: orange}
  - {from: Oulu, to: Tornio, length: 1, color: white}
  - {from: Oulu, to: Vaasa, length: 3, color: black}
  - {from: Rovaniemi, to: Tornio, length: 1, color: red}
  - {from: Stockholm, to: Sundsvall, length: 4, color: [gray, gray]}
  - {from: Stockholm, to: Tallinn, length: 4, color: green, tags: [ferry], numbers: {locomotives: 2}}
  - {from: Stockholm, to: Turku, length: 3, color: blue, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Sundsvall, to: Umeå, length: 3, color: [purple, yellow]}
  - {from: Sundsvall, to: Vaasa, length: 3, color: blue, tags: [ferry], numbers: {locomotives: 1}}
  - {from: Tampere, to: Turku, length: 1, color: red}
  - {from: Tampere, to: Vaasa, length: 2, color: purple}
  - {from: Umeå, to: Vaasa, length: 1, color: gray, tags: [ferry], numbers: {locomotives: 1}}

checks:
  box-cities: check that the number of cities is 39
  box-routes: check that the number of routes is 81
  box-tunnels: check that the number of tunnel routes is 10
  box-ferries: check that the number of ferry routes is 24
  box-spaces: check that the total length of routes is 207
