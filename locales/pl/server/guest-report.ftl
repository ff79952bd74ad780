report-share = { $part } z { $whole } ({ $percent })
report-tally = za: { $agree }, pominięcia: { $pass }, przeciw: { $disagree }
report-split =
    { $agree } za, { $disagree } przeciw ({ $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    })
report-dateline = Wersja { $version } · { $date }
report-contents = Spis treści raportu
report-citation = Nr { $number }
report-agree = Za
report-pass = Pominięcia
report-disagree = Przeciw
report-too-few-votes = za mało głosów
report-small-sample = mała próba
report-too-few-to-judge =
    { $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    }, za mało do oceny
report-everyone = Wszyscy
report-note = Uwaga:
report-more-responses =
    Jeszcze { $count ->
        [one] { $count } wypowiedź
        [few] { $count } wypowiedzi
        [many] { $count } wypowiedzi
       *[other] { $count } wypowiedzi
    }
report-map = Mapa osób głosujących, z grupami oznaczonymi kolorami
report-text-removed = Ten tekst usunięto lub zmieniono po sporządzeniu raportu.
report-quote-removed = [usunięto]
report-name-removed = [usunięto nazwę]
report-table-removed = Była tu tabela. Usunięto ją, gdy cofnięto import jej danych.
report-by-model = Tekst napisał model językowy. Liczby i odwołania zostały sprawdzone.
report-theme = „{ $name }”
report-theme-sized = „{ $name }” ({ $size })
report-figure-people =
    { $count ->
        [one] osoba
        [few] osoby
        [many] osób
       *[other] osób
    }
report-figure-responses =
    { $count ->
        [one] wypowiedź
        [few] wypowiedzi
        [many] wypowiedzi
       *[other] wypowiedzi
    }
report-figure-votes =
    { $count ->
        [one] głos
        [few] głosy
        [many] głosów
       *[other] głosów
    }
report-figure-themes =
    { $count ->
        [one] temat
        [few] tematy
        [many] tematów
       *[other] tematów
    }
report-figure-voters =
    { $count ->
        [one] głosujący
        [few] głosujących
        [many] głosujących
       *[other] głosujących
    }
report-figure-proposals =
    { $count ->
        [one] propozycja
        [few] propozycje
        [many] propozycji
       *[other] propozycji
    }
report-consultation = Raport z konsultacji
report-findings = Główne wnioski
report-who = Kto wziął udział
report-themes = Poruszone tematy
report-compared = Kto poruszył które tematy
report-common = Wspólne stanowisko
report-divides = Kwestie sporne
report-groups = Grupy opinii
report-next = Co należy teraz rozstrzygnąć
report-method = Jak powstał ten raport
report-evidence = Wypowiedzi
report-column-question = Pytanie
report-column-kind = Rodzaj wypowiedzi
report-column-responses = Wypowiedzi
report-column-people = Osoby
report-column-theme = Temat
report-column-theme-by = Temat według cechy „{ $attribute }”
report-other = Inne
report-all-responses = Wszystkie wypowiedzi
report-all-others = Wszystkie pozostałe
report-no-value = Brak danych
report-tagged =
    Oznaczone jako { $tag ->
        [need] potrzeba
        [data] dane
        [want] życzenie
        [problem] problem
        [risk] ryzyko
        [proposal] propozycja
       *[other] { $tag }
    }
report-few-people =
    Próba jest mała. Pokazuje zdanie { $people ->
        [one] { $people } osoby
        [few] { $people } osób
        [many] { $people } osób
       *[other] { $people } osób
    }, a jedna kolejna opinia mogłaby zmienić każdy odsetek.
report-nobody = Nikt się jeszcze nie wypowiedział.
report-turnout =
    { $people ->
        [one] { $people } osoba przekazała
        [few] { $people } osoby przekazały
        [many] { $people } osób przekazało
       *[other] { $people } osób przekazało
    } <a>{ $responses ->
        [one] { $responses } wypowiedź
        [few] { $responses } wypowiedzi
        [many] { $responses } wypowiedzi
       *[other] { $responses } wypowiedzi
    }</a>.
report-turnout-with-votes =
    Udział { $people ->
        [one] wzięła { $people } osoba
        [few] wzięły { $people } osoby
        [many] wzięło { $people } osób
       *[other] wzięło { $people } osób
    }. Zebrano <a>{ $responses ->
        [one] { $responses } wypowiedź
        [few] { $responses } wypowiedzi
        [many] { $responses } wypowiedzi
       *[other] { $responses } wypowiedzi
    }</a> i { $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    }.
report-no-votes = Nikt nie głosował nad wypowiedziami, więc raport pokazuje, co poruszono, a nie jak powszechne są poszczególne poglądy.
report-none-judged = Żadna wypowiedź nie ma dość głosów do oceny, więc raport pokazuje, co poruszono, a nie jak powszechne są poszczególne poglądy.
report-no-common-ground = Żadne stwierdzenie nie jest jeszcze <a>wspólnym stanowiskiem</a>.
report-common-ground =
    { $count ->
        [one] { $count } stwierdzenie tworzy <a>wspólne stanowisko</a>. Ma ono
        [few] { $count } stwierdzenia tworzą <a>wspólne stanowisko</a>. Najsilniej popierane ma
        [many] { $count } stwierdzeń tworzy <a>wspólne stanowisko</a>. Najsilniej popierane ma
       *[other] { $count } stwierdzeń tworzy <a>wspólne stanowisko</a>. Najsilniej popierane ma
    } poparcie { $share } głosujących nad nim: { $quote }
report-no-division = Żadne stwierdzenie z wystarczającą liczbą głosów nie jest sporne.
report-division =
    { $count ->
        [one] { $count } stwierdzenie <a>dzieli uczestników</a>. W jego przypadku
        [few] { $count } stwierdzenia <a>dzielą uczestników</a>. Przy najbardziej spornym
        [many] { $count } stwierdzeń <a>dzieli uczestników</a>. Przy najbardziej spornym
       *[other] { $count } stwierdzeń <a>dzieli uczestników</a>. Przy najbardziej spornym
    } { $agree } jest za, a { $disagree } przeciw: { $quote }
report-group-sizes =
    Według sposobu głosowania uczestnicy tworzą <a>{ $count ->
        [one] { $count } grupę opinii
        [few] { $count } grupy opinii
        [many] { $count } grup opinii
       *[other] { $count } grup opinii
    }</a> o liczebności { $sizes }.
report-sides = Poparcie dla tego stwierdzenia: { $sides }.
report-side = { $group } – { $share }
report-writers =
    Raport obejmuje { $responses ->
        [one] { $responses } wypowiedź
        [few] { $responses } wypowiedzi
        [many] { $responses } wypowiedzi
       *[other] { $responses } wypowiedzi
    } od { $writers ->
        [one] { $writers } osoby
        [few] { $writers } osób
        [many] { $writers } osób
       *[other] { $writers } osób
    }.
report-writers-and-voters =
    Raport obejmuje { $responses ->
        [one] { $responses } wypowiedź
        [few] { $responses } wypowiedzi
        [many] { $responses } wypowiedzi
       *[other] { $responses } wypowiedzi
    } od { $writers ->
        [one] { $writers } osoby
        [few] { $writers } osób
        [many] { $writers } osób
       *[other] { $writers } osób
    }. Ponadto { $voters ->
        [one] { $voters } osoba oddała
        [few] { $voters } osoby oddały
        [many] { $voters } osób oddało
       *[other] { $voters } osób oddało
    } { $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    } (za, przeciw lub pominięcie).
report-all-imported = Wypowiedzi zaimportowano z pliku.
report-some-imported = Liczba wypowiedzi pochodzących z pliku: { $count }.
report-left-out = Ze wszystkich obliczeń wyłączono: { $items }.
report-left-out-hidden =
    { $count ->
        [one] { $count } wypowiedź ukrytą
        [few] { $count } wypowiedzi ukryte
        [many] { $count } wypowiedzi ukrytych
       *[other] { $count } wypowiedzi ukrytych
    } podczas moderacji
report-left-out-pending =
    { $count ->
        [one] { $count } wypowiedź czekającą
        [few] { $count } wypowiedzi czekające
        [many] { $count } wypowiedzi czekających
       *[other] { $count } wypowiedzi czekających
    } na zatwierdzenie
report-left-out-blank =
    { $count ->
        [one] { $count } pustą odpowiedź z pliku
        [few] { $count } puste odpowiedzi z plików
        [many] { $count } pustych odpowiedzi z plików
       *[other] { $count } pustych odpowiedzi z plików
    }
report-left-out-unreadable =
    { $count ->
        [one] { $count } zbyt długą lub nieczytelną odpowiedź
        [few] { $count } zbyt długie lub nieczytelne odpowiedzi
        [many] { $count } zbyt długich lub nieczytelnych odpowiedzi
       *[other] { $count } zbyt długich lub nieczytelnych odpowiedzi
    } z importu
report-self-selected = Wnioski dotyczą osób, które wzięły udział. Osoby te mogą się różnić od pozostałych.
report-figures-kept = Dane według cechy „{ $attribute }” pochodzą z wersji { $version }. Od tego czasu zmieniło się zbyt mało wypowiedzi, by nowe dane zapewniały autorom anonimowość.
report-themes-lead =
    Wypowiedzi tworzą { $count ->
        [one] { $count } temat
        [few] { $count } tematy
        [many] { $count } tematów
       *[other] { $count } tematów
    }. Wielkość tematu pokazuje, jak często go poruszano, a nie ile osób się zgadza.
report-no-themes = Wypowiedzi nie tworzą jeszcze tematów, więc pierwsze z nich przytoczono w kolejności napływu.
report-theme-common =
    Spośród nich { $common ->
        [one] { $common } należy
        [few] { $common } należą
        [many] { $common } należy
       *[other] { $common } należy
    } do wspólnego stanowiska.
report-theme-dividing =
    Spośród nich { $dividing ->
        [one] { $dividing } dzieli
        [few] { $dividing } dzielą
        [many] { $dividing } dzieli
       *[other] { $dividing } dzieli
    } uczestników.
report-theme-both =
    Spośród nich { $common ->
        [one] { $common } należy
        [few] { $common } należą
        [many] { $common } należy
       *[other] { $common } należy
    } do wspólnego stanowiska, a { $dividing ->
        [one] { $dividing } dzieli
        [few] { $dividing } dzielą
        [many] { $dividing } dzieli
       *[other] { $dividing } dzieli
    } uczestników.
report-between-topics = ;{ " " }
report-clearest = Oto najwyraźniejsze, najwyżej po dwa na zagadnienie.
report-none-agreed =
    Spośród { $judged ->
        [one] { $judged } stwierdzenia
        [few] { $judged } stwierdzeń
        [many] { $judged } stwierdzeń
       *[other] { $judged } stwierdzeń
    } z wystarczającą liczbą głosów żadne nie ma poparcia co najmniej { $percent }.
report-agreed =
    Spośród { $judged ->
        [one] { $judged } stwierdzenia
        [few] { $judged } stwierdzeń
        [many] { $judged } stwierdzeń
       *[other] { $judged } stwierdzeń
    } z wystarczającą liczbą głosów { $agreed ->
        [one] { $agreed } ma
        [few] { $agreed } mają
        [many] { $agreed } ma
       *[other] { $agreed } ma
    } poparcie co najmniej { $percent }.
report-none-in-every-group = Wspólne stanowisko wymaga też większości w każdej grupie opinii. Żadne stwierdzenie nie spełnia tego warunku.
report-in-every-group =
    Wspólne stanowisko wymaga też większości w każdej grupie opinii. Ten warunek { $count ->
        [one] spełnia { $count } stwierdzenie
        [few] spełniają { $count } stwierdzenia
        [many] spełnia { $count } stwierdzeń
       *[other] spełnia { $count } stwierdzeń
    }.
report-rejected =
    Łączyć może także sprzeciw: co najmniej { $percent } głosujących odrzuca { $count ->
        [one] { $count } stwierdzenie
        [few] { $count } stwierdzenia
        [many] { $count } stwierdzeń
       *[other] { $count } stwierdzeń
    }.
report-opposed =
    W przypadku { $count ->
        [one] { $count } stwierdzenia
        [few] { $count } stwierdzeń
        [many] { $count } stwierdzeń
       *[other] { $count } stwierdzeń
    } grupy opinii zajmują przeciwne stanowiska.
report-even =
    W przypadku { $count ->
        [one] { $count } stwierdzenia
        [few] { $count } stwierdzeń
        [many] { $count } stwierdzeń
       *[other] { $count } stwierdzeń
    } głosy dzielą się niemal po równo.
report-more-even =
    W przypadku jeszcze { $count ->
        [one] { $count } stwierdzenia
        [few] { $count } stwierdzeń
        [many] { $count } stwierdzeń
       *[other] { $count } stwierdzeń
    } głosy dzielą się niemal po równo.
report-groups-lead =
    Osoby głosujące podobnie połączono w grupy wyłącznie na podstawie głosów. Spośród { $voters ->
        [one] { $voters } osoby głosującej
        [few] { $voters } osób głosujących
        [many] { $voters } osób głosujących
       *[other] { $voters } osób głosujących
    } { $placed ->
        [one] { $placed } oddała
        [few] { $placed } oddały
        [many] { $placed } oddało
       *[other] { $placed } oddało
    } dość głosów, by trafić do grupy.
report-group-size =
    { $people ->
        [one] { $people } osoba
        [few] { $people } osoby
        [many] { $people } osób
       *[other] { $people } osób
    }, { $percent } przypisanych do grup.
report-group-too-small = Grupa jest zbyt mała, by pokazać jej głosy.
report-group-weak = Żadne stwierdzenie wyraźnie jej nie wyróżnia. Najbliższe tego jest poniższe, ale to słaba przesłanka.
report-group-apart = Te głosy wyróżniają ją najbardziej.
report-group-agrees = Za w tej grupie: { $share }
report-group-disagrees = Przeciw w tej grupie: { $share }
report-group-agrees-against = Za w tej grupie: { $share }, wśród pozostałych: { $others }
report-group-disagrees-against = Przeciw w tej grupie: { $share }, wśród pozostałych: { $others }
report-map-caption = Każda kropka to osoba. Im bliżej siebie są dwie kropki, tym bardziej podobne głosy.
report-map-sample = Pokazano jedną osobę na { $step }.
report-next-act = <b>Czy i jak działać</b> w sprawach, które popiera większość:
report-next-hear = <b>Jak wysłuchać obu stron</b> przed rozstrzygnięciem kwestii spornych:
report-method-counted = Wszystkie liczby obliczył program, a każdy cytat to własne słowa uczestnika.
report-method-statements = Wypowiedź, nad którą się głosuje, nazywamy stwierdzeniem. Do oceny potrzebuje ono { $needed } głosów, a poniżej { $small } jest oznaczane jako mała próba. Odsetki liczone są od wszystkich głosów nad nim, łącznie z pominięciami.
report-method-thresholds = Stwierdzenie uznaje się za poparte, gdy za jest co najmniej { $percent }. Jest sporne, gdy od 40% do 60% jest za, a co najmniej 35% przeciw, albo gdy jedna grupa jest za, inna przeciw, a ich poparcie różni się o { $points } pkt proc.
report-method-groups = Grupy opinii wyznaczono według opublikowanej metody Polis. Nie pokazuje się głosów mniej niż 3 osób z grupy.
report-evidence-lead = Wypowiedzi cytowane w raporcie, według numerów.
report-evidence-unlisted = Eksport rozmowy zawiera ich jeszcze { $count }.
report-decision = Protokół decyzji
report-interim = Raport częściowy z głosowania
report-outcome = Wynik
report-proposals = Propozycje
report-ranking = Ranking
report-background = Tło sprawy
report-vote-method = Jak przebiegało głosowanie
report-column-proposal = Propozycja
report-column-votes = Głosy
report-column-voters = Głosujący
report-open-hidden = Głosowanie trwa, a wyniki pozostają ukryte do jego zakończenia.
report-open = Głosowanie trwa. Liczby mogą się zmienić i żadna propozycja jeszcze nie wygrała.
report-no-quorum = Niczego nie wybrano, ponieważ głosowało zbyt mało osób.
report-nothing-backed = Niczego nie wybrano, ponieważ żadna propozycja nie otrzymała głosu.
report-chosen =
    <b>Wybrano</b> { $votes ->
        [one] { $votes } głosem
        [few] { $votes } głosami
        [many] { $votes } głosami
       *[other] { $votes } głosami
    } od { $voters ->
        [one] { $voters } osoby
        [few] { $voters } osób
        [many] { $voters } osób
       *[other] { $voters } osób
    }: { $quote }
report-tie =
    <b>Remis</b> o { $places ->
        [one] { $places } zwycięskie miejsce
        [few] { $places } zwycięskie miejsca
        [many] { $places } zwycięskich miejsc
       *[other] { $places } zwycięskich miejsc
    }; każda propozycja ma { $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    }. Liczenie głosów go nie rozstrzyga: { $quotes }
report-vote-turnout = Frekwencja: { $share } uprawnionych.
report-vote-turnout-so-far = Dotychczasowa frekwencja: { $share } uprawnionych.
report-voted =
    { $count ->
        [one] Zagłosowała { $count } osoba.
        [few] Zagłosowały { $count } osoby.
        [many] Zagłosowało { $count } osób.
       *[other] Zagłosowało { $count } osób.
    }
report-quorum-met = Osiągnięto kworum wynoszące { $quorum }.
report-quorum-missed = Nie osiągnięto kworum wynoszącego { $quorum }.
report-quorum-not-yet = Nie osiągnięto jeszcze kworum wynoszącego { $quorum }.
report-margin =
    Zwycięska propozycja ma { $margin ->
        [one] { $margin } głos
        [few] { $margin } głosy
        [many] { $margin } głosów
       *[other] { $margin } głosów
    } przewagi nad następną, której wynik to { $votes }: { $quote }
report-last-margin =
    Ostatnia ze zwycięskich propozycji ma { $margin ->
        [one] { $margin } głos
        [few] { $margin } głosy
        [many] { $margin } głosów
       *[other] { $margin } głosów
    } przewagi nad następną, której wynik to { $votes }: { $quote }
report-broadest =
    Najszersze poparcie, od { $voters ->
        [one] { $voters } osoby
        [few] { $voters } osób
        [many] { $voters } osób
       *[other] { $voters } osób
    } wobec { $first } dla propozycji z pierwszego miejsca, uzyskała propozycja { $quote }
report-rank-chosen = { $rank } Wybrana
report-rank-tied = { $rank } Remis
report-votes-and-credits =
    { $votes ->
        [one] { $votes } głos
        [few] { $votes } głosy
        [many] { $votes } głosów
       *[other] { $votes } głosów
    } ({ $credits ->
        [one] { $credits } punkt
        [few] { $credits } punkty
        [many] { $credits } punktów
       *[other] { $credits } punktów
    })
report-ranking-lead = Głosy pokazują siłę poparcia propozycji i decydują o jej miejscu. Liczba głosujących pokazuje, ile osób oddało na nią choć jeden głos.
report-follows = To głosowanie nawiązuje do raportu { $title } (wersja { $version }, { $date }), w którym ustalono:
report-members-voted = Głosować mogli członkowie oraz goście, których link na to pozwalał.
report-ballot-holders-voted = Głosować mogły tylko osoby z osobistym linkiem do głosowania.
report-credits = Każda osoba miała { $budget } punktów. Jeden głos na propozycję kosztował 1 punkt, dwa głosy 4, a trzy 9. Silne poparcie liczy się więc bardziej, ale coraz więcej kosztuje.
report-places =
    Zasady przewidywały { $places ->
        [one] { $places } zwycięskie miejsce
        [few] { $places } zwycięskie miejsca
        [many] { $places } zwycięskich miejsc
       *[other] { $places } zwycięskich miejsc
    }, według liczby głosów. Propozycje z równą liczbą głosów zajmują to samo miejsce.
report-closed-on = Głosowanie zakończyło się { $date } (UTC) r. Było tajne. Każda uprawniona osoba może pobrać wszystkie karty, odnaleźć swoją po kodzie potwierdzenia i ponownie przeliczyć głosy.
report-check-numbers = dwa/dwie/dwaj/dwóch/dwu/dwóm/dwoma/dwiema/dwoje/dwojga trzy/trzej/trzech/trzem/trzema/troje/trojga cztery/czterej/czterech/czterem/czterema/czworo/czworga pięć/pięciu/pięcioma/pięcioro sześć/sześciu/sześcioma/sześcioro siedem/siedmiu/siedmioma/siedmioro osiem/ośmiu/ośmioma/ośmioro dziewięć/dziewięciu/dziewięcioma/dziewięcioro dziesięć/dziesięciu/dziesięcioma/dziesięcioro jedenaście/jedenastu/jedenastoma dwanaście/dwunastu/dwunastoma
report-check-quantities = trzynaście trzynastu czternaście czternastu piętnaście piętnastu szesnaście szesnastu siedemnaście siedemnastu osiemnaście osiemnastu dziewiętnaście dziewiętnastu kilkanaście kilkunastu dwadzieścia dwudziestu trzydzieści trzydziestu czterdzieści czterdziestu pięćdziesiąt pięćdziesięciu sześćdziesiąt sześćdziesięciu siedemdziesiąt siedemdziesięciu osiemdziesiąt osiemdziesięciu dziewięćdziesiąt dziewięćdziesięciu kilkadziesiąt kilkudziesięciu dziesiątki sto stu dwieście dwustu trzysta trzystu czterysta czterystu pięćset pięciuset kilkaset kilkuset setki setek tysiąc tysiąca tysiące tysięcy milion miliona miliony milionów miliard miliarda miliardy miliardów tuzin pół połowa połowy połowę połowie połową ćwierć trzecia trzeciej trzecią trzecie trzeci czwarta czwartej czwartą czwarte czwarty piąta piątej piątą piąte piąty dziesiąta dziesiątej dziesiątą dziesiąty dwukrotnie trzykrotnie podwójnie potrójnie
report-check-percent = procentach/procentami/procentów/procenty/procenta/procent/proc.
