from flowc.cli.main import main

main()
