report-is-shared = Diese Version wurde geteilt und ändert sich nicht mehr. Erstellen Sie zum Bearbeiten eine neue Version.
report-no-such-theme = Diese Version des Berichts hat kein solches Thema.
report-no-such-section = Diese Version des Berichts hat keinen solchen Abschnitt, der sich weglassen lässt.
report-no-such-quote = Das gehört nicht zu den wählbaren Zitaten dieses Themas. Vielleicht wurden sie gerade geändert.
report-too-many-quotes = Ein Thema kann höchstens { $limit } Zitate haben.
report-too-many-edits = Höchstens { $limit } Themen können eine Antwort oder gewählte Zitate haben.
report-no-such-text = Diese Version des Berichts zeigt diesen Text nicht.
report-mask-outside = Eine Schwärzung muss nach ihrem Anfang und innerhalb der { $length } Zeichen des Texts enden.
workbook-responses = Beiträge
workbook-codebook = Codebuch
workbook-breakdowns = Aufschlüsselungen
workbook-number = Nr.
workbook-text = Beitrag
workbook-text-continued = Beitrag, Fortsetzung
workbook-codes = Codes
workbook-subthemes = Unterthemen
workbook-coded-by = Codiert von
workbook-person = Mensch
workbook-model = Modell
workbook-stance = Haltung
workbook-side =
    { $stance ->
        [for] dafür
        [against] dagegen
        [mixed] gemischt
       *[unclear] unklar
    }
workbook-campaign = Kampagne: Kopie von Nr.
workbook-id = ID
workbook-code = Code
workbook-subtheme = Unterthema
workbook-coded = Beiträge wie codiert
workbook-base = Von
workbook-share = Anteil wie codiert
workbook-estimate = Anteil nach Prüfung
workbook-low = 95-%-Intervall: von
workbook-high = 95-%-Intervall: bis
workbook-unchecked = ungeprüft
workbook-without-campaigns = Codiert, ohne Kampagnen
workbook-description = Beschreibung
workbook-attribute = Merkmal
workbook-value = Wert
