name: Smoke
cases: [greet.txt, cases.csv]
skip_tags: slow
case_time_limit: 2m
