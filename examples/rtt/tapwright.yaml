phrasebooks: [words.yaml]
