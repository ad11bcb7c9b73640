on:
  web: {on: "http://127.0.0.1:8080", viewport: desktop}
timeout: 15s
params: {user: Ann}
phrasebooks: [words.yaml]
profile: {phone: "13900000001"}
retries: 1
