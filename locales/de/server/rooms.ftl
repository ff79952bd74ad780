agent-failed = Antwort fehlgeschlagen. { $why }
agent-waits = { $why } Neuer Versuch in { $seconds } s.
agent-hop-limit = Bei der Grenze von { $most } Wechseln zwischen Agenten angehalten. Es geht weiter, wenn eine Person einen von ihnen erwähnt.
agent-budget-spent = Das Tagesbudget dieses Hives von { $calls } Modellaufrufen ist bis Mitternacht (UTC) aufgebraucht.
agent-rounds-spent = Er hat seine { $rounds } Runden mit Werkzeugen aufgebraucht.
agent-answer-empty = Die Antwort des Sprachmodells war leer.
agent-no-model = Es ist kein Chatmodell eingeschaltet. Der Betreiber des Servers richtet eines mit WAGGLE_LLM_URL ein.
