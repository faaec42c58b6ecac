# yaml-language-server: $schema=../../schemas/map.schema.json
# Places are from GeoNames (CC BY 4.0), or estimated, and for drawing only.
cities:
  - {name: Albuquerque, lat: 35.08, lon: -106.65}
  - {name: Atlanta, lat: 33.75, lon: -84.39}
  - {name: Calgary, lat: 51.05, lon: -114.09}
  - {name: Chicago, lat: 41.85, lon: -87.65}
  - {name: Dallas, lat: 32.78, lon: -96.81}
  - {name: Denver, lat: 39.74, lon: -104.98}
  - {name: Duluth, lat: 46.78, lon: -92.11}
  - {name: Helena, lat: 46.59, lon: -112.04}
  - {name: Kansas City, lat: 39.10, lon: -94.58}
  - {name: Los Angeles, lat: 34.05, lon: -118.24, tags: [western]}
  - {name: Miami, lat: 25.77, lon: -80.19, tags: [eastern]}
  - {name: Montreal, lat: 45.51, lon: -73.59}
  - {name: New Orleans, lat: 29.95, lon: -90.08}
  - {name: New York, lat: 40.71, lon: -74.01, tags: [eastern]}
  - {name: Salt Lake City, lat: 40.76, lon: -111.89}
  - {name: San Francisco, lat: 37.77, lon: -122.42, tags: [western]}
  - {name: Seattle, lat: 47.61, lon: -122.33, tags: [western]}
  - {name: Washington, lat: 38.90, lon: -77.04, tags: [eastern]}
  - {name: Winnipeg, lat: 49.88, lon: -97.15}

routes:
  - {from: Albuquerque, to: Dallas, length: 2, color: [black, green]}
  - {from: Albuquerque, to: Denver, length: 1, color: red}
  - {from: Albuquerque, to: Los Angeles, length: 3, color: [blue, white]}
  - {from: Albuquerque, to: Salt Lake City, length: 2, color: yellow}
  - {from: Atlanta, to: Chicago, length: 2, color: green}
  - {from: Atlanta, to: Dallas, length: 3, color: white}
  - {from: Atlanta, to: Kansas City, length: 3, color: blue}
  - {from: Atlanta, to: Miami, length: 2, color: [black, blue]}
  - {from: Atlanta, to: New Orleans, length: 1, color: [black, red]}
  - {from: Atlanta, to: Washington, length: 2, color: [white, yellow]}
  - {from: Calgary, to: Helena, length: 1, color: [red, white]}
  - {from: Calgary, to: Seattle, length: 3, color: [black, red]}
  - {from: Calgary, to: Winnipeg, length: 3, color: [green, yellow]}
  - {from: Chicago, to: Duluth, length: 1, color: [blue, red]}
  - {from: Chicago, to: Kansas City, length: 1, color: [black, yellow]}
  - {from: Chicago, to: Montreal, length: 3, color: yellow}
  - {from: Chicago, to: New York, length: 3, color: [red, white]}
  - {from: Chicago, to: Washington, length: 3, color: black}
  - {from: Dallas, to: Kansas City, length: 1, color: [red, yellow]}
  - {from: Dallas, to: New Orleans, length: 2, color: [blue, red]}
  - {from: Denver, to: Duluth, length: 4, color: black}
  - {from: Denver, to: Helena, length: 2, color: yellow}
  - {from: Denver, to: Kansas City, length: 2, color: [green, white]}
  - {from: Denver, to: Salt Lake City, length: 2, color: [black, blue]}
  - {from: Duluth, to: Kansas City, length: 2, color: white}
  - {from: Duluth, to: Montreal, length: 3, color: [blue, green]}
  - {from: Duluth, to: Winnipeg, length: 1, color: [black, red]}
  - {from: Helena, to: Salt Lake City, length: 1, color: [black, green]}
  - {from: Helena, to: Seattle, length: 2, color: yellow}
  - {from: Helena, to: Winnipeg, length: 3, color: blue}
  - {from: Los Angeles, to: Salt Lake City, length: 2, color: red}
  - {from: Los Angeles, to: San Francisco, length: 1, color: [black, red]}
  - {from: Miami, to: New Orleans, length: 3, color: [white, yellow]}
  - {from: Miami, to: Washington, length: 4, color: [green, red]}
  - {from: Montreal, to: New York, length: 1, color: [black, white]}
  - {from: New York, to: Washington, length: 1, color: [blue, yellow]}
  - {from: Salt Lake City, to: San Francisco, length: 2, color: [green, yellow]}
  - {from: Salt Lake City, to: Seattle, length: 3, color: white}
  - {from: San Francisco, to: Seattle, length: 3, color: [blue, green]}

checks:
  box-cities: check that the number of cities is 19
  box-routes: check that the number of routes is 64
  box-spaces: check that the total length of routes is 133
