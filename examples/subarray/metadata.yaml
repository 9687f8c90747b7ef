title: Best stretch
timeLimitMs: 2000
memoryLimitMb: 256
isSpecialJudge: false
