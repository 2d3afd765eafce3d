complete -o default -W '--store --hub --audit --language --wall --demo --demo-hub --screenshot --help --version' fleet-console
