"""The English, Czech and Polish words by which titles and the names of columns are known."""

import re

from dmtutor.core import names
from dmtutor.core.names import fold

YES = (*names.YES, "1", "1.0", "t", "x", "✓")
NO = (*names.NO, "fałsz", "0", "0.0", "f")
UNIT = re.compile(
    r"[(\[][^\d].*[)\]]|[kcm]?m[23²³]?|[km]?g|m?[ls]|min|h|km/h|m/s|%|°[CF]|Kč|zł|CZK|PLN|EUR|USD"
    r"|[$€£]|years|let|roky|lat|ks|szt\.?|[-–]+"
)
TOTAL = re.compile(r"(grand )?(totals?|sum|σ|celkem|soucet|suma|razem|ogolem):?")
MEAN = re.compile(r"(mean|average|prumer|srednia):?")

_TITLE = re.compile(
    r":$|\b(baskets|transactions|purchases|shop|shopping list|data(base|set)?|homework|exercise"
    r"|examples?|task|week|table \d+|nakupy|nakupni|kosiky|transakce|ukol|cviceni|priklad|tabulka"
    r"|zakupy|koszyki|transakcje|zadanie|cwiczenie|przyklad|tabela|dane)\b"
)
# Days, years and the like are left out: they are often the x of a regression.
_IDENTIFIER = re.compile(
    r"(id|nr\.?|cislo|numer|c\.)[ _].+|(\w+[ _])number|i|unnamed: 0"
    r"|(.*[ _.-])?(id|no|nr)\.?|#|№|c\.|l\. ?p\.?|lp\.?|[rt]?id|idx|index|num(be|e)r|cislo|poradi"
    r"|por\.( ?c\.)?|(row|case|example|instance|sample|record|object|observation|obs|point|flight"
    r"|patient|client|customer|student|person|transaction|basket|user|member|passenger|serial"
    r"|radek|priklad|objekt|klient|pacient|zakaznik|transakce|wiersz|przyklad|obiekt|pacjent"
    r"|transakcja|koszyk) ?(id|no|nr|number)?"
)
_TRANSACTION = re.compile(
    r"(tid|txn?|trans(action)?|basket|order|invoice|receipt|bill|cart|nakup|uctenka|kosik|paragon"
    r"|zamowienie|transakce|transakcja|koszyk)[ _.-]?(id|no|nr|number)?\.?"
)
_ITEMS = re.compile(
    r"((list of|purchased|bought|(na|za)?koupene|(za)?kupione|seznam|lista|nazev|nazwa) )?"
    r"(items?(set)?|products?|goods|articles?|baskets?|transactions?|poloz(k[ay]|ek)|zbozi"
    r"|purchases|(produkt|towar|artykul)(y|u|ow)?)"
    r"([ _]?(\d+|ids?|names?|bought|purchased|list|description))?"
)
_ENDS = ("from|source|src|z|od|zdroj|zrodlo", "to|target|dst|do|cil|cel")
_NODE = re.compile(
    rf"({'|'.join(_ENDS)}|start|end|head|tail|node|vertex|id|uzel|wezel)"
    r"[ _]?(node)?[ _]?(id)?[ _]?[12ab]?"
)


def end_columns(header: list[str]) -> list[int]:
    """The columns of the start and of the end of a link, if the header names both."""
    stems = [re.sub(r"[ _]?(node)?[ _]?(id)?$", "", fold(name)) for name in header]
    found = [[j for j, stem in enumerate(stems) if stem in end.split("|")] for end in _ENDS]
    return [columns[0] for columns in found] if all(found) else []


def names_node(name: str) -> bool:
    return _NODE.fullmatch(fold(name)) is not None


def is_title(text: str) -> bool:
    return _TITLE.search(fold(text)) is not None


def names_identifier(name: str) -> bool:
    return bool(_IDENTIFIER.fullmatch(fold(name)) or re.search(r"[a-z]I[Dd]$", name))


def names_transaction(name: str) -> bool:
    return bool(_TRANSACTION.fullmatch(fold(name))) or (
        names_identifier(name) and not names_items(name)
    )


def names_items(name: str) -> bool:
    return _ITEMS.fullmatch(fold(name)) is not None
