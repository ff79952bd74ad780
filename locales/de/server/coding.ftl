question-unknown = Kein Beitrag gehört zu dieser Frage.
stance-from-unknown = Nennen Sie eine der geschlossenen Fragen und nur Antworten, die darin vorkommen.
code-unknown = Das Codebuch hat keinen Code { $code }.
code-of-another-question = Code { $code } gehört zu einer anderen Frage als dieser Beitrag.
code-too-deep = Ein Code, der unter einem anderen steht, kann keine Untercodes haben.
code-offer-gone = Dieser Vorschlag gilt nicht mehr: Seine Punkte wurden codiert oder neu gruppiert.
code-split-subthemes = Wählen Sie mindestens eines der Unterthemen, die unter diesem Code gefunden wurden.
codes-need-a-codebook = Es gibt noch kein Codebuch. Übernehmen Sie zuerst die Themen oder legen Sie einen Code an.
codes-nothing-to-adopt = Es gibt keine gefundenen Themen zum Übernehmen: Es gibt noch keine, oder ein Codebuch hat sie ersetzt.
codes-none-new = Darin steht kein Code, der nicht schon im Codebuch ist.
codes-too-many = Ein Codebuch hat höchstens { $most } Codes.
codes-file-too-large = Eine Datei mit Codes darf höchstens 1 MB groß sein.
codes-row-unreadable = Zeile { $row } ist nicht lesbar: { $reason }
file-kind-codebook = eine Liste von Codes
edit-unknown = Diese Änderung gibt es nicht, oder sie wurde zurückgenommen.
edit-not-last = Es gibt eine spätere Änderung. Nehmen Sie zuerst diese zurück.
edit-earlier = Themen korrigiert, bevor Änderungen festgehalten wurden
edit-adopt =
    { $count ->
        [one] { $count } Thema übernommen
       *[other] { $count } Themen übernommen
    }
edit-add = „{ $name }“ angelegt
edit-add-many =
    { $count ->
        [one] { $count } Code angelegt
       *[other] { $count } Codes angelegt
    }
edit-change = „{ $name }“ umformuliert
edit-merge = „{ $other }“ mit „{ $name }“ zusammengeführt
edit-split = „{ $name }“ von „{ $other }“ abgetrennt
edit-delete = „{ $name }“ gelöscht
edit-move =
    { $count ->
        [one] { $count } Beitrag nach „{ $name }“ verschoben
       *[other] { $count } Beiträge nach „{ $name }“ verschoben
    }
edit-move-out =
    { $count ->
        [one] { $count } Beitrag aus seinen Themen genommen
       *[other] { $count } Beiträge aus ihren Themen genommen
    }
