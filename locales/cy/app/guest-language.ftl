language-name = Cymraeg
language-direction = ltr
start-opening = Wrthi’n agor Waggle…
start-failed = Methodd Waggle â chychwyn. Gwiriwch eich cysylltiad ac ail-lwythwch y dudalen, neu rhowch gynnig ar borwr mwy newydd.
