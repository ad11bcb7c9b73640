version: 1
accepted:
- kind: no_response
  label: "Sort"
  page: "Home"
  note: "nothing happened"
