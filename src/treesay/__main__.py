from treesay.cli import main

main()
