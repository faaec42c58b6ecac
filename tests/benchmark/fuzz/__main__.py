from tests.benchmark.fuzz.running import main

main()
