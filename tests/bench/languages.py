"""Whether themes follow subjects or languages, when each response of a sample is in one of three languages."""

import random
from collections.abc import Sequence
from pathlib import Path
from statistics import mean

from quality import analyse
from sklearn.metrics import adjusted_mutual_info_score
from tools import model, multilingual_model, table

DRAWS = 10
# The shares of English, German and Chinese.
ENGLISH, THIRDS, MINORITIES = (1, 0, 0), (1, 1, 1), (8, 1, 1)


def sample() -> list[tuple[str, list[str]]]:
    """Each response's subject, and its text in every language."""
    sections = Path(__file__).with_name("three-languages.txt").read_text(encoding="utf-8").split("\n## ")[1:]
    lines = [section.strip().splitlines() for section in sections]
    return [(subject, line.split(" | ")) for subject, *responses in lines for line in responses]


def score(shares: Sequence[int], folder: Path) -> list[str]:
    """No response is there in two languages, or it would only have to find its own translation."""
    draws = []
    for draw in map(random.Random, range(DRAWS)):
        rows = draw.sample(sample(), len(sample()))
        turns = [language for language, share in enumerate(shares) for _ in range(share)]
        languages = [turns[at % len(turns)] for at in range(len(rows))]
        texts = [versions[language] for (_, versions), language in zip(rows, languages, strict=True)]
        draws.append((texts, [subject for subject, _ in rows], languages))
    found = [result["themes"] for [result] in analyse([(texts, [len(texts)]) for texts, _, _ in draws], folder)]
    runs = [(subjects, languages, themes) for (_, subjects, languages), themes in zip(draws, found, strict=True)]
    by_subject = mean(adjusted_mutual_info_score(subjects, themes) for subjects, _, themes in runs)
    if shares == ENGLISH:
        return [f"{by_subject:.2f}", "", ""]
    by_language = mean(adjusted_mutual_info_score(languages, themes) for _, languages, themes in runs)
    other = mean(
        theme == 0 for _, languages, themes in runs for nth, theme in zip(languages, themes, strict=True) if nth
    )
    return [f"{by_subject:.2f}", f"{by_language:.2f}", f"{other:.1%}"]


def mixed() -> None:
    english, multilingual = model(), multilingual_model()
    rows = [
        ["All English", "English", *score(ENGLISH, english)],
        ["All English", "Multilingual", *score(ENGLISH, multilingual)],
        ["A third each", "Multilingual", *score(THIRDS, multilingual)],
        ["80% English", "Multilingual", *score(MINORITIES, multilingual)],
        ["80% English", "English", *score(MINORITIES, english)],
    ]
    header = ["Responses", "Model", "Themes and subjects", "Themes and languages", 'German and Chinese in "Other"']
    table("Themes in three languages: adjusted mutual information", header, rows)
