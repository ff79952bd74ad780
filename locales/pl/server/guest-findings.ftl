report-draft = { $kind } (wersja robocza)
report-foreword = Słowo wstępne
report-answer = Nasza odpowiedź
report-masked =
    { $kind ->
        [name] { "[" }imię i nazwisko]
        [email] { "[" }e-mail]
        [phone] { "[" }telefon]
        [postcode] { "[" }kod pocztowy]
        [address] { "[" }adres]
        [id] { "[" }identyfikator]
       *[other] { "[" }ukryto]
    }
report-closed-questions = Pytania zamknięte
report-question = Pytanie { $number }
report-question-titled = Pytanie { $number }: { $question }
report-no-question = Pozostałe wypowiedzi
report-about-question = { $title }, „{ $question }”:
report-about = { $title }:
report-asked = <b>Zadane pytanie:</b> { $question }
report-share-unchecked = { $percent } ({ $count }, niesprawdzone)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } (od { $low } do { $high })
report-theme-at = „{ $name }” – { $figure }
report-largest = Najczęściej poruszane w wypowiedziach (łącznie { $total }): { $themes }.
report-raised = Wypowiedzi, które to poruszają: { $count } z { $total } ({ $percent }).
report-raised-about = Wypowiedzi, które to poruszają: około { $count } z { $total } ({ $percent }).
report-raised-rarely = Porusza to niewiele wypowiedzi (z { $total }) albo żadna.
report-interval = Przedział 95% wynosi od { $low } do { $high }.
report-unchecked = Ta liczba nie została sprawdzona.
report-all-checked = Każdą wypowiedź sprawdził człowiek.
report-unchecked-caution = Liczby oznaczone jako niesprawdzone pochodzą wyłącznie od programu. Ludzie nie sprawdzili dość dużej próby losowej, więc nie wiadomo, jak duży jest ich błąd.
report-ranges = Zakres w nawiasie to przedział 95%. Pokazuje możliwy błąd odsetka tych wypowiedzi i nie mówi nic o całej populacji.
report-base = Każdy odsetek liczony jest od wszystkich wypowiedzi ({ $total }).
report-base-of-question = Każdy odsetek liczony jest od wszystkich odpowiedzi na to pytanie ({ $total }).
report-over-all = Wypowiedź liczy się raz w każdym temacie, który porusza, więc odsetki mogą sumować się do ponad 100%.
report-had-no-comment = Bez uwag, czyli tylko „nie”, „nic” lub podobnie: { $share }.
report-no-comment = Bez uwag
report-no-theme = Bez tematu lub bez uwag
report-column-share = Odsetek z { $total }
report-column-share-estimated = Odsetek z { $total }, z przedziałem 95%
report-topics = <b>W tym (niesprawdzone): </b>{ $topics }.
report-topics-and-more = <b>W tym (niesprawdzone): </b>{ $topics }; i jeszcze { $more }.
report-for-and-against = Za i przeciw
report-statement = Stwierdzenie brzmiało: „{ $statement }”.
report-positions = Spośród wypowiedzi (łącznie { $total }) za jest { $favour }, a przeciw { $against }.
report-positions-stated = Według odpowiedzi na pytanie „{ $question }” spośród wypowiedzi (łącznie { $total }) za jest { $favour }, a przeciw { $against }.
report-positions-unchecked = Nie sprawdzono, ile jest głosów za i przeciw, więc nie podajemy sum.
report-reasons-counted = Przy każdym argumencie podano liczbę wypowiedzi. Te liczby nie zostały sprawdzone.
report-reasons-ordered = Po każdej stronie najczęstszy argument jest pierwszy. Długość listy nie mówi nic o liczebności strony.
report-reasons-for = Argumenty za
report-reasons-against = Argumenty przeciw
report-no-reasons = Żaden argument tej strony nie padł dość często, by go wymienić.
report-campaigns = Kampanie
report-copies = Z kampanii, jako kopie lub niemal kopie wspólnego tekstu: { $share }.
report-copies-counted = Liczby w tym raporcie je uwzględniają. To, co nadawca dopisał od siebie, liczy się w obu wariantach.
report-campaign-size = liczba kopii: { $count }
report-column-with-copies = Z kopiami (z { $total })
report-column-without-copies = Bez kopii (z { $total })
report-without-campaigns = Bez kopii z kampanii liczba wynosi { $count }.
report-copies-estimated = Przedział każdej liczby podano przy jej temacie.
report-counts-unchecked = Te liczby nie zostały sprawdzone.
report-and-others = { $value } i kilka innych
report-compared-base = Każdy odsetek liczony jest od wypowiedzi w danej kolumnie, których liczbę podano w nagłówku.
report-compared-dash = Kreska oznacza liczbę osób mniejszą niż { $fewest } albo wartość, z której dałoby się taką liczbę wyliczyć. W długiej tabeli pominięto tematy, które miałyby same kreski.
report-compared-unchecked = Wypowiedzi policzono tak, jak je zakodowano, bez sprawdzenia i korekty. Mogą się różnić od skorygowanych odsetków powyżej, a mała różnica między kolumnami może wynikać z błędu programu.
report-next-backed = <b>Które propozycje poddać pod głosowanie.</b> Propozycje z przewagą głosów za: { $count }. Na czele: { $quote }
report-method-masks = W udostępnionej lub zapisanej wersji raportu słowo w nawiasie kwadratowym zastępuje dane osobowe.
report-method-found = Program podzielił każdą wypowiedź na poruszone kwestie, pogrupował je w tematy i nadał im nazwy. Moderator mógł je poprawić.
report-method-codebook = Tematy to książka kodowa ustalona przez moderatora. Program zastosował ją do niesprawdzonych wypowiedzi, ucząc się na sprawdzonych.
report-method-none-checked = Żadnej wypowiedzi nie sprawdził człowiek.
report-method-checked = Wypowiedzi sprawdzone przez ludzi: { $checked } z { $total }, w tym wylosowane: { $sampled }.
report-method-matched = Na wylosowanych, nie znając wyniku sprawdzenia, program osiągnął zgodność z ludźmi { $score } na 100 (mikro-F1).
report-method-agreement = Druga osoba sprawdziła niezależnie: { $count }. Zgodność ponad przypadek wyniosła { $score } na 100 (kappa Cohena).
report-method-intervals = Liczba dla każdego tematu to wynik programu skorygowany o jego błędy w próbie losowej (prediction-powered inference).
report-method-stance = Stanowisko wypowiedzi ustalono na podstawie sprawdzenia przez człowieka, w jego braku z pytania zamkniętego, a w ostateczności przez program. Sum samego programu nigdy nie podajemy.
report-method-quotes-chosen = Część cytatów wybrał moderator.
report-method-left-out = Moderator pominął w tej wersji: { $sections }.
