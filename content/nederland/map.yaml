# yaml-language-server: $schema=../../schemas/map.schema.json
# Places are from GeoNames (CC BY 4.0), or estimated, and for drawing only.
cities:
  - {name: "'s-Gravenhage", lat: 52.08, lon: 4.30}
  - {name: "'s-Hertogenbosch", lat: 51.70, lon: 5.30}
  - {name: Aarschot, lat: 50.99, lon: 4.84}
  - {name: Amsterdam, lat: 52.37, lon: 4.89}
  - {name: Antwerpen, lat: 51.22, lon: 4.40}
  - {name: Arnhem, lat: 51.98, lon: 5.91}
  - {name: Breda, lat: 51.59, lon: 4.78}
  - {name: Den Helder, lat: 52.96, lon: 4.76}
  - {name: Duisburg, lat: 51.43, lon: 6.77}
  - {name: Eindhoven, lat: 51.44, lon: 5.48}
  - {name: Emden, lat: 53.37, lon: 7.21}
  - {name: Emmen, lat: 52.78, lon: 6.91}
  - {name: Enschede, lat: 52.22, lon: 6.90}
  - {name: Groningen, lat: 53.22, lon: 6.57}
  - {name: Haarlem, lat: 52.38, lon: 4.64}
  - {name: Hasselt, lat: 50.93, lon: 5.34}
  - {name: Leeuwarden, lat: 53.20, lon: 5.81}
  - {name: Lelystad, lat: 52.51, lon: 5.47}
  - {name: Liège, lat: 50.63, lon: 5.57}
  - {name: Lingen, lat: 52.52, lon: 7.33}
  - {name: Maastricht, lat: 50.85, lon: 5.69}
  - {name: Middelburg, lat: 51.50, lon: 3.61}
  - {name: Nijmegen, lat: 51.84, lon: 5.85}
  - {name: Roermond, lat: 51.19, lon: 5.99}
  - {name: Rotterdam, lat: 51.92, lon: 4.48}
  - {name: Sneek, lat: 53.03, lon: 5.66}
  - {name: Turnhout, lat: 51.32, lon: 4.94}
  - {name: Utrecht, lat: 52.09, lon: 5.12}
  - {name: Waddeneilanden, lat: 53.36, lon: 5.22}
  - {name: Zwolle, lat: 52.51, lon: 6.09}

routes:
  - {from: "'s-Gravenhage", to: Haarlem, length: 2, color: [purple, white], numbers: {toll: 2}}
  - {from: "'s-Gravenhage", to: Middelburg, length: 6, color: [red, yellow], numbers: {toll: 4}}
  - {from: "'s-Gravenhage", to: Rotterdam, length: 1, color: [green, orange], numbers: {toll: 1}}
  - {from: "'s-Hertogenbosch", to: Breda, length: 2, color: [orange, white], numbers: {toll: 2}}
  - {from: "'s-Hertogenbosch", to: Eindhoven, length: 1, color: [blue, green], numbers: {toll: 2}}
  - {from: "'s-Hertogenbosch", to: Utrecht, length: 3, color: [black, red], numbers: {toll: 4}}
  - {from: Aarschot, to: Antwerpen, length: 2, color: [blue, yellow], numbers: {toll: 1}}
  - {from: Aarschot, to: Hasselt, length: 2, color: [black, purple], numbers: {toll: 1}}
  - {from: Aarschot, to: Liège, length: 5, color: red, numbers: {toll: 1}}
  - {from: Amsterdam, to: Haarlem, length: 1, color: [black, green], numbers: {toll: 1}}
  - {from: Amsterdam, to: Lelystad, length: 3, color: [white, yellow], numbers: {toll: 3}}
  - {from: Amsterdam, to: Rotterdam, length: 4, color: [blue, red], numbers: {toll: 2}}
  - {from: Amsterdam, to: Utrecht, length: 1, color: [orange, purple], numbers: {toll: 1}}
  - {from: Antwerpen, to: Middelburg, length: 5, color: [green, orange], numbers: {toll: 3}}
  - {from: Antwerpen, to: Rotterdam, length: 5, color: [black, white], numbers: {toll: 4}}
  - {from: Antwerpen, to: Turnhout, length: 2, color: [purple, red], numbers: {toll: 2}}
  - {from: Arnhem, to: Enschede, length: 5, color: [black, green], numbers: {toll: 2}}
  - {from: Arnhem, to: Nijmegen, length: 1, color: [red, yellow], numbers: {toll: 3}}
  - {from: Arnhem, to: Utrecht, length: 4, color: [blue, white], numbers: {toll: 1}}
  - {from: Arnhem, to: Zwolle, length: 4, color: [orange, purple], numbers: {toll: 2}}
  - {from: Breda, to: Rotterdam, length: 2, color: [purple, yellow], numbers: {toll: 4}}
  - {from: Breda, to: Turnhout, length: 2, color: [black, blue], numbers: {toll: 2}}
  - {from: Den Helder, to: Haarlem, length: 4, color: [blue, orange], numbers: {toll: 2}}
  - {from: Den Helder, to: Sneek, length: 4, color: [red, white], numbers: {toll: 3}}
  - {from: Den Helder, to: Waddeneilanden, length: 5, color: purple, numbers: {toll: 4}}
  - {from: Duisburg, to: Enschede, length: 6, color: [orange, white], numbers: {toll: 1}}
  - {from: Duisburg, to: Nijmegen, length: 4, color: [blue, purple], numbers: {toll: 2}}
  - {from: Duisburg, to: Roermond, length: 3, color: [green, yellow], numbers: {toll: 2}}
  - {from: Eindhoven, to: Maastricht, length: 4, color: [purple, yellow], numbers: {toll: 2}}
  - {from: Eindhoven, to: Nijmegen, length: 3, color: [black, orange], numbers: {toll: 3}}
  - {from: Eindhoven, to: Roermond, length: 3, color: [red, white], numbers: {toll: 3}}
  - {from: Emden, to: Emmen, length: 4, color: purple, numbers: {toll: 4}}
  - {from: Emden, to: Groningen, length: 3, color: [gray, gray], numbers: {toll: 3}}
  - {from: Emden, to: Lingen, length: 6, color: [black, gray], numbers: {toll: 1}}
  - {from: Emmen, to: Groningen, length: 3, color: [black, red], numbers: {toll: 3}}
  - {from: Emmen, to: Lingen, length: 3, color: [green, yellow], numbers: {toll: 2}}
  - {from: Emmen, to: Zwolle, length: 4, color: gray, numbers: {toll: 3}}
  - {from: Enschede, to: Lingen, length: 3, color: [purple, red], numbers: {toll: 3}}
  - {from: Enschede, to: Zwolle, length: 4, color: [blue, yellow], numbers: {toll: 1}}
  - {from: Groningen, to: Leeuwarden, length: 3, color: [blue, orange], numbers: {toll: 2}}
  - {from: Groningen, to: Waddeneilanden, length: 6, color: yellow, numbers: {toll: 4}}
  - {from: Groningen, to: Zwolle, length: 6, color: [green, white], numbers: {toll: 4}}
  - {from: Hasselt, to: Liège, length: 2, color: gray, numbers: {toll: 1}}
  - {from: Hasselt, to: Maastricht, length: 2, color: [green, red], numbers: {toll: 2}}
  - {from: Hasselt, to: Turnhout, length: 3, color: [orange, yellow], numbers: {toll: 3}}
  - {from: Leeuwarden, to: Sneek, length: 1, color: [black, yellow], numbers: {toll: 1}}
  - {from: Leeuwarden, to: Waddeneilanden, length: 2, color: green, numbers: {toll: 3}}
  - {from: Lelystad, to: Sneek, length: 4, color: [blue, green], numbers: {toll: 3}}
  - {from: Lelystad, to: Zwolle, length: 2, color: [black, red], numbers: {toll: 4}}
  - {from: Liège, to: Maastricht, length: 2, color: [blue, white], numbers: {toll: 1}}
  - {from: Maastricht, to: Roermond, length: 2, color: [black, orange], numbers: {toll: 1}}
  - {from: Rotterdam, to: Utrecht, length: 3, color: gray, numbers: {toll: 3}}
  - {from: Sneek, to: Waddeneilanden, length: 3, color: gray, numbers: {toll: 4}}

checks:
  box-cities: check that the number of cities is 30
  box-routes: check that the number of routes is 97
  box-spaces: check that the total length of routes is 306
