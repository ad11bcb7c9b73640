synonyms:
  cart: [trolley]
steps:
  sign in as <name>: |
    1. Type ${name} into User
    2. Tap "Sign in"
