zones:
    - {name: 'home',days: 2}
    -   name:   abroad   # by sea
        days: 21
