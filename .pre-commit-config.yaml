# pre-commit install; the tools come from "installer/packages lint".
repos:
  - repo: local
    hooks:
      - id: clang-format
        name: clang-format
        entry: clang-format-22 -i
        language: system
        files: \.(cpp|h)$
      - id: shellcheck
        name: shellcheck
        entry: shellcheck
        language: system
        types: [shell]
      - id: mypy
        name: mypy
        entry: mypy --strict --cache-dir build/mypy
        language: system
        types: [python]
