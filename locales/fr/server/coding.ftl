question-unknown = Aucune contribution ne porte sur cette question.
stance-from-unknown = Indiquez l’une des questions fermées, et seulement des réponses qu’elle contient.
code-unknown = La grille de codage n’a pas de code { $code }.
code-of-another-question = Le code { $code } concerne une autre question que cette contribution.
code-too-deep = Un code placé sous un autre ne peut pas avoir de sous-codes.
code-offer-gone = Cette suggestion n’existe plus : ses points ont été codés ou regroupés autrement.
code-split-subthemes = Choisissez au moins un des sous-thèmes trouvés sous ce code.
codes-need-a-codebook = Il n’y a pas encore de grille de codage. Adoptez d’abord les thèmes ou ajoutez un code.
codes-nothing-to-adopt = Aucun thème trouvé à adopter : il n’y en a pas encore, ou une grille de codage les a remplacés.
codes-none-new = Il n’y a là aucun code qui ne soit déjà dans la grille.
codes-too-many = Une grille de codage compte au plus { $most } codes.
codes-file-too-large = Un fichier de codes ne peut dépasser 1 Mo.
codes-row-unreadable = La ligne { $row } est illisible : { $reason }
file-kind-codebook = une liste de codes
edit-unknown = Cette modification n’existe pas, ou elle a été annulée.
edit-not-last = Il existe une modification plus récente. Annulez-la d’abord.
edit-earlier = Thèmes corrigés avant l’enregistrement des modifications
edit-adopt =
    { $count ->
        [one] { $count } thème adopté
       *[other] { $count } thèmes adoptés
    }
edit-add = « { $name } » ajouté
edit-add-many =
    { $count ->
        [one] { $count } code ajouté
       *[other] { $count } codes ajoutés
    }
edit-change = « { $name } » reformulé
edit-merge = « { $other } » fusionné dans « { $name } »
edit-split = « { $name } » séparé de « { $other } »
edit-delete = « { $name } » supprimé
edit-move =
    { $count ->
        [one] { $count } contribution déplacée vers « { $name } »
       *[other] { $count } contributions déplacées vers « { $name } »
    }
edit-move-out =
    { $count ->
        [one] { $count } contribution retirée de ses thèmes
       *[other] { $count } contributions retirées de leurs thèmes
    }
