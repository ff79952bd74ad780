home-whole-log = Gesamtes Protokoll
home-outcomes-will-appear-here = Hier erscheinen die Ergebnisse.
home-needs-you = Wartet auf Sie
home-nothing-waits-for-you = Nichts wartet auf Sie.
home-open = Offen
home-nothing-else-is-under = Sonst läuft gerade nichts.
home-lately-decided = Kürzlich entschieden
home-what-needs-you-what = Hier sehen Sie, was auf Sie wartet, was offen ist und was entschieden wurde. Sammeln Sie zum Einstieg Meinungen.
