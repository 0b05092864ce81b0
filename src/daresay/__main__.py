from daresay.cli import main

main()
