home-whole-log = Tout le registre
home-outcomes-will-appear-here = Les résultats s’afficheront ici.
home-needs-you = Pour vous
home-nothing-waits-for-you = Rien ne vous attend.
home-open = En cours
home-nothing-else-is-under = Rien d’autre n’est en cours.
home-lately-decided = Décisions récentes
home-what-needs-you-what = Ce qui vous attend, ce qui est en cours et ce qui a été décidé s’affichera ici. Commencez par recueillir les points de vue.
