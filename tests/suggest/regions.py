"""Lists of real towns, as a designer would start from."""

REGIONS = {
    "iberia": (
        "Lisboa, Porto, Faro, Coimbra, Évora, Vigo, A Coruña, Oviedo, Santander, Bilbao, Pamplona, Zaragoza, "
        "Lleida, Barcelona, Girona, Tarragona, Valencia, Alicante, Murcia, Almería, Granada, Málaga, Cádiz, "
        "Sevilla, Córdoba, Badajoz, Cáceres, Salamanca, León, Burgos, Valladolid, Madrid, Toledo, Cuenca, "
        "Albacete, Teruel"
    ),
    "north-sea": (
        "London, Dover, Norwich, Hull, Newcastle, Edinburgh, Aberdeen, Inverness, Glasgow, Manchester, Birmingham,"
        " Bristol, Southampton, Lerwick, Bergen, Stavanger, Kristiansand, Oslo, Göteborg, Aalborg, Aarhus, "
        "Esbjerg, København, Kiel, Hamburg, Bremen, Groningen, Amsterdam, Rotterdam, Antwerpen, Calais, Le Havre, "
        "Paris, Köln, Hannover, Luxembourg"
    ),
    "new-england": (
        "Boston, Portland, Bangor, Augusta, Concord, Manchester, Portsmouth, Burlington, Montpelier, Rutland, "
        "Albany, Springfield, Worcester, Providence, Newport, Hartford, New Haven, New York, Poughkeepsie, "
        "Scranton, Binghamton, Syracuse, Utica, Watertown, Plattsburgh, Montreal, Sherbrooke, Ottawa, Kingston, "
        "Rochester, Philadelphia, Trenton, Allentown, Harrisburg, Williamsport, Barnstable"
    ),
}


def towns_game(folder, region, base="classic"):
    folder.mkdir(parents=True)
    (folder / "game.yaml").write_text(f"format: 1\nname: {region}\nextends: {base}\n", encoding="utf-8")
    cities = "".join(f"  - {{name: {name}}}\n" for name in REGIONS[region].split(", "))
    (folder / "map.yaml").write_text(f"# my towns\ncities:\n{cities}", encoding="utf-8")
    return folder
