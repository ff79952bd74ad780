home-whole-log = Todo el registro
home-outcomes-will-appear-here = Los resultados aparecerán aquí.
home-needs-you = Requiere su atención
home-nothing-waits-for-you = No tiene nada pendiente.
home-open = En curso
home-nothing-else-is-under = No hay nada más en curso.
home-lately-decided = Decisiones recientes
home-what-needs-you-what = Aquí verá lo que requiere su atención, lo que está en curso y lo decidido. Empiece por reunir lo que piensa la gente.
